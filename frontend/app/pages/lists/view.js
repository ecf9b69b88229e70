import { Lexicon } from "../../answer.js";
import { linesOf } from "../../engine/changes.js";
import { changeList, deleteList, exportList } from "../../engine/lists.js";
import { useStatus } from "../../engine/status.js";
import { html } from "../../html.js";
import { Confirm } from "../../parts/confirm.js";
import { TextInput } from "../../parts/fields.js";
import { titleOf, useLexicons } from "../../parts/lexicons.js";
import { once } from "../../parts/once.js";
import { saveFile } from "../../parts/saving.js";
import { useTask } from "../../parts/task.js";
import { offerUndo } from "../../parts/undo.js";
import { t } from "../../translation.js";
import { useContext, useState } from "../../vendor/hooks.js";
import { Import } from "./import.js";

const WORDS_NAMED = 12;
// Either may have a score after it. Any other semicolon only stands between two words.
const WORD_OR_PHRASE = /(?:["“„]([^"“”]+)["“”]?|([^\s,;"“”]+))(?:\s*;\s*(-?\d[^\s,;]*))?/g;

/** @param {string[]} words */
const named = (words) =>
  words.length > WORDS_NAMED
    ? t("{count, plural, one {# word} other {# words}}", { count: words.length })
    : words.join(", ");

/** @param {{name: string, language: string, changes: string}} props */
function Changes({ name, language, changes }) {
  const [typed, setTyped] = useState("");
  const { run, outcome } = useTask();
  const words = [...typed.matchAll(WORD_OR_PHRASE)].map(
    ([, phrase, word, score]) => (phrase ?? word) + (score ? `;${score}` : ""),
  );
  const lines = linesOf(changes);
  /** @param {"+" | "-"} sign */
  const apply = (sign) =>
    run(async () => {
      if (!words.length) return t("Type a word first.");
      const idle = await changeList(name, language, sign, words);
      setTyped((now) => (now === typed ? "" : now));
      const changed = words.filter((word) => !idle.includes(word));
      const isAdding = sign === "+";
      return [
        changed.length
          ? t("{isAdding, select, true {Added {words}.} other {Removed {words}.}}", {
              isAdding,
              words: named(changed),
            })
          : "",
        idle.length
          ? t("{isAdding, select, true {Already in the list} other {Not in the list}}: {words}.", {
              isAdding,
              words: named(idle),
            })
          : "",
        idle.length && isAdding ? t("Adding a word also makes it count as familiar.") : "",
      ].join(" ");
    });
  const signed = (/** @type {string} */ sign) =>
    lines
      .filter((line) => line[0] === sign)
      .map((line) => line.slice(1))
      .join(", ");
  return html`
    <h2>${t("Change {list}", { list: titleOf(name) })}</h2>
    <${TextInput}
      label=${t("Words")} value=${typed} onInput=${setTyped} maxlength=${null}
      hint=${t("One or several, with spaces between, and a phrase in quotes. For crosswords, give a score as in etui;20. Enter adds them.")}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && words.length > 0 && apply("+")}
    />
    <div class="row">
      <button type="button" onClick=${once(() => apply("+"))}>${t("Add")}</button>
      <button type="button" onClick=${once(() => apply("-"))}>${t("Remove")}</button>
    </div>
    ${outcome}
    ${signed("+") && html`<p>${t("You have added: {words}", { words: signed("+") })}</p>`}
    ${signed("-") && html`<p>${t("You have removed: {words}", { words: signed("-") })}</p>`}`;
}

/** @param {{list: import("../../engine/own.js").OwnList, about: string, onDeleted(): void}} props */
function Kept({ list, about, onDeleted }) {
  const { name } = list;
  const { run, outcome } = useTask();
  const save = () =>
    run(async () => {
      const text = await exportList(list);
      saveFile(`${name}.txt`, new Blob([text], { type: "text/plain;charset=utf-8" }));
      return t("Saved {file}.", { file: `${name}.txt` });
    });
  const remove = () =>
    run(async () => {
      offerUndo(t("Deleted: {name}.", { name: about }), await deleteList(name), true);
      onDeleted();
      return "";
    });
  return html`
    <div class="kept" role="group" aria-label=${about}>
      <p>${about}</p>
      <${Confirm} label=${t("Delete")} sure=${t("Really delete?")} keep=${t("Keep it")} onSure=${remove}>
        <button type="button" onClick=${once(save)}>${t("Save as a file")}</button>
      <//>
      ${outcome}
    </div>`;
}

/** @param {{language: string, choose(name: string): void}} props */
export default function Lists({ language, choose }) {
  const name = useContext(Lexicon);
  const { own, imported } = useLexicons();
  const { mayBeCleared } = useStatus();
  /** A deletion starts the form afresh, since what it last said may no longer be so. */
  const [deletions, setDeletions] = useState(0);
  const changes = own?.find((each) => each.name === name)?.changes ?? "";
  /** @param {import("../../engine/own.js").OwnList} list */
  const about = (list) =>
    imported.includes(list)
      ? t("{name}, imported with {count, plural, one {# word} other {# words}}", {
          name: list.name,
          count: list.size,
        })
      : t("Changes to {list}", { list: titleOf(list.name) });
  return html`
    <div class="prose">
      <p>
        ${t("Your lists and changes are kept in this browser, and work offline.")}
        ${" "}${mayBeCleared ? t("It hasn't agreed to keep them for good, so save a copy of any that matter.") : t("A browser's data can be cleared, so save a copy of any that matter.")}
      </p>
      <${Changes} key=${deletions} name=${name} language=${language} changes=${changes} />
      <${Import} language=${language} imported=${imported} onImported=${choose} />
      ${Boolean(own?.length) && html`<h2>${t("Kept here")}</h2>`}
      ${own?.map((list) => html`<${Kept} key=${list.name} list=${list} about=${about(list)} onDeleted=${() => setDeletions(deletions + 1)} />`)}
    </div>`;
}
