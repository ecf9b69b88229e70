// The buttons that give help, and what came of them.

import { html } from "../../html.js";
import { noted, worded } from "../../messages.js";
import { Choice } from "../../parts/fields.js";
import { EMPTY } from "../../parts/grid/model.js";
import { keepFocus } from "../../parts/keyboard.js";
import { once } from "../../parts/once.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { fileKey } from "./keys.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @returns {[import("./help.js").Step, string][]} */
const stepLabels = () => [
  ["next", t("Which clue?")],
  ["check", t("Check letters")],
  ["letter", t("One letter")],
  ["answer", t("This answer")],
];
const helperChoices = () => [
  ["file", t("The file's solution")],
  ["solver", t("The solver")],
];
const fieldLabels = () =>
  new Map([
    ["across", t("The clues across")],
    ["down", t("The clues down")],
    ["grid", t("The grid")],
  ]);

/** How the grid stands. A full one that is wrong is not told so. @param {Desk} desk */
function standing({ crossword, grid }) {
  const full = grid.slots.filter((slot) => !grid.lettersOf(slot).includes(EMPTY)).length;
  if (!full || full < grid.slots.length)
    return t("{full} of {count} answers filled in.", { full, count: grid.slots.length });
  return fileKey(crossword)?.letters.join("") === grid.squares.join("")
    ? html`<b class="well-done">${t("Solved! Every letter agrees with the file's solution.")}</b>`
    : t("Every square is filled.");
}

/** @param {{desk: Desk, help: ReturnType<typeof import("./help.js").useHelp>}} props */
export function Helping({ desk, help }) {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, share, text, problem, notes = [] } = help;
  const param = /** @type {{param?: string} | undefined} */ (problem)?.param ?? "";
  /** @param {import("./help.js").Step} step */
  const give = (step) => once(() => [setAsking(false), help.give(step)]);
  function outcome() {
    if (isAsking)
      return html`<p role="status">${t("This fills in the whole grid.")}</p>
        <button type="button" class="grave" onClick=${give("everything")}>${t("Show it all")}</button>`;
    if (isBusy)
      return html`<p role="status">${t("Solving…")}</p>
        <progress aria-label=${t("Solving")} key=${share === null} ...${share === null ? {} : { value: share }} />
        <button type="button" class="grave" onMouseDown=${keepFocus} onClick=${help.stop}>${t("Stop")}</button>`;
    return html`<p role="status">${text ?? standing(desk)}</p>`;
  }
  return html`
    <div class="help-steps" role="group" aria-label=${t("Help")}>
      ${stepLabels().map(
        ([step, label]) => html`
          <button type="button" aria-disabled=${Boolean(isBusy)} onMouseDown=${keepFocus} onClick=${!isBusy && give(step)}>${label}</button>`,
      )}
      <button type="button" aria-disabled=${Boolean(isBusy)} aria-expanded=${isAsking}
        onClick=${() => isBusy || setAsking(!isAsking)}>${isAsking ? t("Cancel") : t("Everything")}</button>
    </div>
    <div class="help-given">${outcome()}</div>
    ${problem && html`<p class="error" role="alert">${worded(problem, fieldLabels().get(param))}</p>`}
    ${notes.map((note) => html`<p class="note">${noted(note)}</p>`)}`;
}

/** Shown only where there is a choice. @param {{desk: Desk}} props */
export function HelperChoice({ desk: { crossword, change } }) {
  if (!fileKey(crossword)) return null;
  return html`
    <div class="helper-choice"><${Choice} label=${t("Help from")} value=${crossword.helper} options=${helperChoices()}
      onChoose=${(/** @type {typeof crossword.helper} */ helper) => change(() => ({ helper }))} /></div>`;
}
