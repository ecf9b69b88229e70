// The Clues panel: a field for each slot, with the selected answer's senses below it.

import { alphabet, upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { TextInput } from "../../parts/fields.js";
import { WAYS } from "../../parts/grid/model.js";
import { slotTitle, wayTitle } from "../../parts/grid/slot-names.js";
import { Senses } from "../../parts/meaning.js";
import { t } from "../../translation.js";
import { useEffect } from "../../vendor/hooks.js";
import { clueOf, formerClue, withClue } from "./clues.js";
import { lengthsOf } from "./entries.js";

/** @typedef {import("./desk.js").Desk} Desk */

const selectedRow = () => document.querySelector(".clue-list .current");

export const focusClue = () => selectedRow()?.querySelector("textarea")?.focus();

/** Enter goes on to the next clue. @param {KeyboardEvent} event */
function goOn({ key, target, currentTarget }) {
  const fields = [.../** @type {Element} */ (currentTarget).querySelectorAll("textarea")];
  const at = fields.indexOf(/** @type {HTMLTextAreaElement} */ (target));
  if (key === "Enter" && at >= 0) fields[at + 1]?.focus();
}

/** @param {{desk: Desk, entry: import("./entries.js").Entry}} props */
function ClueRow({ desk, entry }) {
  const { crossword, grid, change } = desk;
  const isCurrent = entry === desk.entry;
  const text = clueOf(crossword.clues, grid, entry)?.text;
  const former = text === undefined && formerClue(crossword.clues, grid, entry);
  /** @param {string} typed */
  const write = (typed) =>
    change(({ clues }) => ({ clues: withClue(clues, grid, entry, typed) }), `clue ${entry.name}`);
  const answer = entry.written.replaceAll(".", entry.isFull ? "." : "·");
  return html`
    <li class=${isCurrent ? "current" : ""}>
      <p aria-hidden="true" lang=${alphabet.lang}><b>${entry.number}</b> ${answer} <small>(${lengthsOf(entry)})</small></p>
      <${TextInput} label=${`${slotTitle(entry)}, ${answer}`} hideLabel rows=${1} value=${text ?? ""}
        autocapitalize="sentences" enterkeyhint="next" onInput=${write} onFocus=${() => isCurrent || desk.select(entry)} />
      ${
        former &&
        html`<p class="hint">${t("For {word} you wrote: {clue}", { word: upper(former.word), clue: former.text })}
          <button type="button" class="quiet" onClick=${() => write(former.text)}>${t("Use it here")}</button></p>`
      }
      ${isCurrent && entry.isFull && html`<div class="senses"><${Senses} word=${entry.written} /></div>`}
    </li>`;
}

/** @param {{desk: Desk}} props */
export function Cluing({ desk }) {
  const { crossword, grid, entries } = desk;
  const written = entries.filter((entry) => clueOf(crossword.clues, grid, entry)?.text.trim());
  // Beside the grid, the list follows the cursor. Below it, that would scroll the grid away.
  useEffect(() => {
    if (matchMedia("(min-width: 56rem)").matches)
      selectedRow()?.scrollIntoView({ block: "nearest" });
  }, [desk.entry?.name]);
  return html`
    <p class="outcome">${t("{written} of {count, plural, one {# clue} other {# clues}} written.", { written: written.length, count: entries.length })}</p>
    <div onKeyDown=${goOn}>
      ${WAYS.map(
        (way) => html`
          <h2>${wayTitle(way)}</h2>
          <ul class="clue-list">
            ${entries.filter((entry) => entry.way === way).map((entry) => html`<${ClueRow} key=${entry.name} ...${{ desk, entry }} />`)}
          </ul>`,
      )}
    </div>`;
}
