// The Set up panel: the grid's size, and its clues as they are pasted or typed.

import { html } from "../../html.js";
import { leaveAlone, TextInput } from "../../parts/fields.js";
import { withoutLetters } from "../../parts/grid/model.js";
import { resized, Size, SymmetryChoice } from "../../parts/grid/shape.js";
import { slotTitle } from "../../parts/grid/slot-names.js";
import { t } from "../../translation.js";
import { useId } from "../../vendor/hooks.js";
import { cluesAsText } from "./printed.js";

/** @typedef {import("./desk.js").Desk} Desk */

const asPrinted = () =>
  cluesAsText({
    across: { 1: t("Feline (3)"), 3: t("Female sheep (3)") },
    down: { 1: t("Billiards stick (3)") },
  });
const LONGEST_CLUES = 30_000;
const MOST_NAMED = 6;

/** @param {string[]} names */
const some = (names) =>
  t("{names}{more, plural, =0 {} other { and # more}}", {
    names: names.slice(0, MOST_NAMED).join(", "),
    more: Math.max(0, names.length - MOST_NAMED),
  });

/** The clues that don't fit the grid. @param {{desk: Desk}} props */
export function Misfits({ desk: { strays, faults, grid } }) {
  const stray = t(
    "The grid has no slot for {slots}. Check its blocks. If it is a corner with the paper's numbers, give a clue, or just the number, for each of its {count} numbered squares.",
    { slots: some(strays), count: grid.numbers.size },
  );
  const all = strays.length ? [stray] : faults.slice(0, MOST_NAMED);
  return html`<div class="warnings" role="status">${all.map((text) => html`<p class="error">${text}</p>`)}</div>`;
}

/** @param {{desk: Desk, onDone(): void}} props */
export function Setup({ desk, onDone }) {
  const { crossword, grid, clues, change } = desk;
  const id = useId();
  /** @param {number} height @param {number} width */
  function resize(height, width) {
    const isInside = (/** @type {{row: number, column: number}} */ { row, column }) =>
      row <= height && column <= width;
    change(({ rows, circles, marks, answers }) => ({
      rows: resized(rows, height, width),
      circles: circles.filter(([row, column]) => isInside({ row, column })),
      marks: marks.filter(isInside),
      answers: answers.filter(isInside),
    }));
  }
  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  const type = ({ currentTarget: { value } }) => change(() => ({ clues: value }), "clues");
  const clear = () =>
    change(({ rows }) => ({ rows: withoutLetters(rows), marks: [], answers: [] }));
  const unclued = grid.slots.filter(({ name }) => !clues.get(name)).map(slotTitle);
  const lacking = unclued.length
    ? t("No clue yet for {slots}.", { slots: some(unclued) })
    : t("Every slot has its clue.");
  const isUnread = crossword.clues.trim() && !clues.size && !desk.strays.length;
  return html`
    <div class="fields">
      <div class="pair"><${Size} height=${grid.height} width=${grid.width} onSize=${resize} /></div>
      <${SymmetryChoice} value=${crossword.symmetry}
        onChoose=${(/** @type {typeof crossword.symmetry} */ symmetry) => change(() => ({ symmetry }))} />
      <div class="field">
        <label for=${id}>${t("Clues")}</label>
        <textarea id=${id} class="typed-clues" rows="8" maxlength=${LONGEST_CLUES} ref=${leaveAlone} placeholder=${asPrinted()}
          aria-describedby="${id}-about" value=${crossword.clues} onInput=${type} />
        <p id="${id}-about" class="hint">${
          clues.size
            ? lacking
            : isUnread
              ? t("Start each clue with its number.")
              : t("Paste or type them as printed, with their numbers.")
        }</p>
      </div>
      <${Misfits} desk=${desk} />
      <label class="switch">
        <input type="checkbox" checked=${crossword.cryptic} onChange=${() => change(({ cryptic }) => ({ cryptic: !cryptic }))} />${t("Cryptic clues")}
      </label>
      <${TextInput} label=${t("Title")} value=${crossword.title} autocapitalize="sentences" placeholder=${t("To find it again")}
        onInput=${(/** @type {string} */ title) => change(() => ({ title }), "title")} />
    </div>
    <div class="row">
      <button type="button" class="primary" onClick=${onDone}>${t("Start solving")}</button>
      <button type="button" onClick=${clear}>${t("Clear all letters")}</button>
    </div>`;
}
