// The clues across and down. Under each is its answer, if that was asked for, and the sense that matched.

import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { focusGrid } from "../../parts/grid/editor.js";
import { EMPTY, otherWay, WAYS } from "../../parts/grid/model.js";
import { wayTitle } from "../../parts/grid/slot-names.js";
import { keepFocus } from "../../parts/keyboard.js";
import { WordText } from "../../parts/word-text.js";
import { MarkedClue } from "../../parts/wordplay.js";
import { t } from "../../translation.js";
import { useEffect, useRef } from "../../vendor/hooks.js";
import { howSure } from "./help.js";
import { answerIn, SURE } from "./marks.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("../../parts/grid/model.js").Slot} Slot */

const OTHERS_NAMED = 3;

/** @param {{answer: import("./kept.js").Answer, parts?: import("../../results.js").CluePart[]}} props */
function Explained({ answer: { written, chance, meaning, wordplay, others }, parts = [] }) {
  const rivals = others.length
    ? `; ${t("or {answers}", { answers: others.slice(0, OTHERS_NAMED).join(", ") })}`
    : "";
  return html`
    <div class="explained">
      <${WordText} as="p"><b>${written}</b> ${meaning}<//>
      ${wordplay && html`<${MarkedClue} parts=${parts} />`}
      ${wordplay && html`<p class="wordplay" lang="en">${wordplay}</p>`}
      ${chance !== null && chance < SURE && html`<p><i>${howSure(chance)}${rivals}</i></p>`}
    </div>`;
}

/**
 * The selected slot's answer. Its clue is read for it now if it came from a file, and so has no
 * sense yet, or if it has wordplay, whose parts are to be marked.
 * @param {{desk: Desk}} props
 */
export function SelectedAnswer({ desk: { crossword, grid, clues, slot } }) {
  const answer = slot && answerIn(grid, crossword.answers, slot);
  const clue = slot && clues.get(slot.name);
  const params = { clue, pattern: answer?.word, cryptic: crossword.cryptic || null, limit: 1 };
  const isRead = answer && clue && (answer.chance === null || answer.wordplay);
  const { result } = useAnswer("crossword", isRead ? params : null);
  if (!answer) return null;
  const read = result?.words.find(({ word }) => word === answer.word);
  const sense = read && {
    written: read.spellings[0] ?? read.word,
    meaning: read.meaning,
    wordplay: read.wordplay ?? answer.wordplay,
  };
  return html`<${Explained} answer=${{ ...answer, ...sense }} parts=${read?.parts} />`;
}

/** @param {{desk: Desk}} props */
export function ClueLists({ desk }) {
  const { crossword, grid, clues, slot: selected, square, select } = desk;
  const crossing = selected && grid.slotAt(square, otherWay(selected.way));
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  // Beside the grid each list scrolls by itself, and follows the cursor.
  useEffect(() => {
    for (const row of root.current?.querySelectorAll(".current, .crossing") ?? []) {
      const list = /** @type {HTMLElement} */ (row.parentElement);
      const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
      if (inner.top < outer.top || inner.bottom > outer.bottom)
        list.scrollTop += inner.top - outer.top - outer.height / 4;
    }
  }, [selected?.name, crossing?.name, crossword.answers.length]);

  /** @param {Slot} slot */
  function row(slot) {
    const answer = answerIn(grid, crossword.answers, slot);
    const marks = [
      slot === selected && "current",
      slot === crossing && "crossing",
      !grid.lettersOf(slot).includes(EMPTY) && "answered",
    ];
    return html`
      <li key=${slot.name} class=${marks.filter(Boolean).join(" ")}>
        <button type="button" class="bare" aria-current=${slot === selected} onMouseDown=${keepFocus}
          onClick=${() => [select(slot), focusGrid()]}
        ><b>${slot.number}</b> <span>${clues.get(slot.name) || html`<i>${t("No clue")}</i>`}</span></button>
        ${answer && (slot === selected ? html`<${SelectedAnswer} desk=${desk} />` : html`<${Explained} answer=${answer} />`)}
      </li>`;
  }
  return html`
    <div class="clue-lists" ref=${root}>
      ${WAYS.map(
        (way) => html`
          <section aria-label=${way === "across" ? t("Clues across") : t("Clues down")}>
            <h2>${wayTitle(way)}</h2>
            <ul>${grid.slots.filter((slot) => slot.way === way).map(row)}</ul>
          </section>`,
      )}
    </div>`;
}
