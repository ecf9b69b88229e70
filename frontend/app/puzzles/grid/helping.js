// The buttons that give help, and what came of them.

import { html } from "../../html.js";
import { worded } from "../../messages.js";
import { Choice } from "../../parts/fields.js";
import { keepFocus } from "../../parts/grid/editor.js";
import { EMPTY } from "../../parts/grid/model.js";
import { once } from "../../parts/once.js";
import { useState } from "../../vendor/hooks.js";
import { fileKey } from "./keys.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @type {[import("./help.js").Step, string][]} */
const STEPS = [
  ["next", "Which clue?"],
  ["check", "Check letters"],
  ["letter", "One letter"],
  ["answer", "This answer"],
];
const HELPERS = [
  ["file", "The file's solution"],
  ["solver", "The solver"],
];
const LABELS = new Map([
  ["across", "The clues across"],
  ["down", "The clues down"],
  ["grid", "The grid"],
]);

/** How the grid stands. A full one that is wrong is not told so. @param {Desk} desk */
function standing({ crossword, grid }) {
  const full = grid.slots.filter((slot) => !grid.lettersOf(slot).includes(EMPTY)).length;
  if (!full || full < grid.slots.length)
    return `${full} of ${grid.slots.length} answers filled in.`;
  return fileKey(crossword)?.letters.join("") === grid.squares.join("")
    ? html`<b class="well-done">Solved! Every letter agrees with the file's solution.</b>`
    : "Every square is filled.";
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
      return html`<p role="status">This fills in the whole grid.</p>
        <button type="button" class="grave" onClick=${give("everything")}>Show it all</button>`;
    if (isBusy)
      return html`<p role="status">Solving…</p>
        <progress aria-label="Solving" key=${share === null} ...${share === null ? {} : { value: share }} />
        <button type="button" class="grave" onMouseDown=${keepFocus} onClick=${help.stop}>Stop</button>`;
    return html`<p role="status">${text ?? standing(desk)}</p>`;
  }
  return html`
    <div class="help-steps" role="group" aria-label="Help">
      ${STEPS.map(
        ([step, label]) => html`
          <button type="button" aria-disabled=${Boolean(isBusy)} onMouseDown=${keepFocus} onClick=${!isBusy && give(step)}>${label}</button>`,
      )}
      <button type="button" aria-disabled=${Boolean(isBusy)} aria-expanded=${isAsking}
        onClick=${() => isBusy || setAsking(!isAsking)}>${isAsking ? "Cancel" : "Everything"}</button>
    </div>
    <div class="help-given">${outcome()}</div>
    ${problem && html`<p class="error" role="alert">${worded(problem, LABELS.get(param))}</p>`}
    ${notes.map((note) => html`<p class="note">${note}</p>`)}`;
}

/** Shown only where there is a choice. @param {{desk: Desk}} props */
export function HelperChoice({ desk: { crossword, change } }) {
  if (!fileKey(crossword)) return null;
  return html`
    <div class="helper-choice"><${Choice} label="Help from" value=${crossword.helper} options=${HELPERS}
      onChoose=${(/** @type {typeof crossword.helper} */ helper) => change(() => ({ helper }))} /></div>`;
}
