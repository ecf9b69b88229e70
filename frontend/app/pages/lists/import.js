// Importing a word list: its first entries are shown as they will be read, before it is stored.

import { importList, LONGEST_NAME, previewImport } from "../../engine/lists.js";
import { html } from "../../html.js";
import { noted, worded } from "../../messages.js";
import { TextInput } from "../../parts/fields.js";
import { once } from "../../parts/once.js";
import { useTask } from "../../parts/task.js";
import { release } from "../../release.js";
import { t } from "../../translation.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { AlphabetFields } from "./alphabets.js";

/** @typedef {import("../../engine/lists.js").Preview} Preview */

/** Letters that don't come apart into a plain one and an accent. @type {Record<string, string>} */
const PLAIN = { ø: "o", æ: "ae", œ: "oe", ß: "ss", ł: "l", đ: "d" };
/** @returns {Record<string, string>} */
const readingTitles = () => ({ all: t("Every word"), line: t("Each whole line") });

/** What the solver says of how it read a list. @param {Pick<Preview, "remark" | "remark_message">} said */
const remarkOf = ({ remark, remark_message }) =>
  remark ? noted({ text: remark, ...remark_message }) : "";

/** The nearest name that a list can have. @param {string} text @param {{name: string}[]} imported */
function nameFrom(text, imported) {
  const name = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/\p{L}/gu, (letter) => PLAIN[letter] ?? letter)
    .replace(/[^a-z0-9_]+/g, "-")
    .slice(0, LONGEST_NAME)
    .replace(/^[-_]+|-+$/g, "")
    .replace(/-file$/, "-list");
  const isIn = (/** @type {{name: string}[]} */ lists) => lists.some((each) => each.name === name);
  return isIn(release.lexicons) && !isIn(imported) ? `my-${name}` : name;
}

/** @typedef {import("../../engine/lists.js").Import} Chosen */
/** @typedef {{preview?: Preview, error?: Error, language?: string}} Attempt `language` is the one that was asked for. */

/** @param {Chosen} chosen @returns {Promise<Attempt>} */
const attempt = (chosen) =>
  previewImport(chosen).then(
    (preview) => ({ preview, language: chosen.language }),
    (error) => ({ error }),
  );

/**
 * The language in use is only a guess. Files that have no words in it may be in another script, which
 * the solver looks for when it is asked for English.
 * @param {Chosen} chosen @param {boolean} isGuess
 */
async function bestAttempt(chosen, isGuess) {
  const first = await attempt(chosen);
  if (first.preview?.entries.length || !isGuess || chosen.language === "en") return first;
  const second = await attempt({ ...chosen, language: "en" });
  return second.preview?.entries.length && second.preview.language !== "en" ? second : first;
}

/** @param {Chosen} chosen @param {boolean} isGuess */
function usePreview(chosen, isGuess) {
  const [shown, setShown] = useState(/** @type {Attempt} */ ({}));
  useEffect(() => {
    let wanted = true;
    setShown({});
    if (chosen.files.length) bestAttempt(chosen, isGuess).then((best) => wanted && setShown(best));
    return () => {
      wanted = false;
    };
  }, [...Object.values(chosen), isGuess]);
  return shown;
}

/** @param {{choices: [string, string][], column: string, onChoose(column: string): void}} props */
function ColumnMenu({ choices, column, onChoose }) {
  const choose = (/** @type {Event & {currentTarget: HTMLSelectElement}} */ event) =>
    onChoose(event.currentTarget.value);
  const title = (/** @type {string} */ name) =>
    Object.hasOwn(readingTitles(), name) ? readingTitles()[name] : t("Column {name}", { name });
  return html`
    <label class="field">${t("Take the words from")}
      <select value=${column} onChange=${choose}>
        <option value="">${t("Wherever they seem to be")}</option>
        ${choices.map(([name, firsts]) => html`<option value=${name}>${title(name)}: ${firsts}</option>`)}
      </select>
    </label>`;
}

/** @param {{preview: Preview}} props */
function FirstEntries({ preview }) {
  const { entries } = preview;
  if (!entries.length)
    return html`<p class="note">${t("It isn't clear which are the words. Choose them above.")}</p>`;
  return html`
    <p class="hint">${t("It will be read like this.")} ${remarkOf(preview)}</p>
    <ul class="preview" aria-label=${t("First entries")}>
      ${entries.map(([entry, definition]) => html`<li><b>${entry}</b> ${definition}</li>`)}
    </ul>`;
}

/** @param {{language: string, imported: {name: string}[], onImported(name: string): void}} props */
export function Import({ language: inUse, imported, onImported }) {
  const [picked, setLanguage] = useState("");
  const [letters, setLetters] = useState("");
  const language = picked || inUse;
  const [typed, setTyped] = useState("");
  const [files, setFiles] = useState(/** @type {File[]} */ ([]));
  const [column, setColumn] = useState("");
  const chosen = { language, letters, files, column };
  const shown = usePreview(chosen, !picked);
  const { preview, error } = shown;
  const choices = useRef(/** @type {[string, string][]} */ ([]));
  if (preview && !column) choices.current = preview.choices;
  const { run, outcome } = useTask();
  const inView = useRef(true);
  useEffect(
    () => () => {
      inView.current = false;
    },
    [],
  );

  const suggested = files.length
    ? nameFrom(files[0].name.replace(/\..*/, ""), imported) || "my-list"
    : "";
  const name = nameFrom(typed, imported) || suggested;
  const replacing = imported.some((each) => each.name === name);
  const start = () =>
    run(async (say) => {
      if (!files.length) return t("Choose a file first.");
      const best = preview ? shown : await bestAttempt(chosen, !picked);
      if (best.error) throw best.error;
      if (!best.preview?.entries.length) return t("Choose where the words are first.");
      const { list, remark } = await importList(
        name,
        { ...chosen, language: best.language ?? language },
        say,
      );
      if (inView.current) onImported(name);
      const text = `${t("{name} has {count, plural, one {# word} other {# words}}, and is now in use.", { name, count: list.size })} ${remarkOf(remark)}`;
      return { text, list: name };
    });
  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  function choose(event) {
    choices.current = [];
    setColumn("");
    setFiles([...(event.currentTarget.files ?? [])]);
  }
  return html`
    <h2>${t("Import a list")}</h2>
    <p>${t("Text, CSV, JSON, zip, or hunspell's .dic with its .aff. It may be in any alphabet of up to 64 letters.")}</p>
    <label class="field file">${t("File")} <input type="file" multiple onChange=${choose} /></label>
    ${files.length > 0 && html`<${AlphabetFields} language=${preview?.language ?? language} letters=${letters} taken=${preview?.alphabet?.letters} onLanguage=${setLanguage} onLetters=${setLetters} />`}
    ${choices.current.length > 1 && html`<${ColumnMenu} choices=${choices.current} column=${column} onChoose=${setColumn} />`}
    ${preview && html`<${FirstEntries} preview=${preview} />`}
    ${error && html`<p class="error" role="alert">${worded(error)}</p>`}
    ${files.length > 0 && !preview && !error && html`<p class="note">${t("Looking at it…")}</p>`}
    <${TextInput}
      label=${t("Name")} value=${typed} onInput=${setTyped} placeholder=${suggested}
      hint=${typed.trim() && typed !== name && name ? t("It will be called {name}.", { name }) : ""}
    />
    <div class="row"><button type="button" class="primary" onClick=${once(start)}>${replacing ? t("Import, and replace {name}", { name }) : t("Import")}</button></div>
    ${outcome}`;
}
