// Where a crossword is chosen: one that is kept here, one in a file, or one to copy from the paper.

import { html } from "../../html.js";
import { KeptList, PuzzleFile } from "../../parts/grid/choosing.js";
import { EMPTY, emptyRows, gridOf, withoutLetters } from "../../parts/grid/model.js";
import { Size, symmetryOf } from "../../parts/grid/shape.js";
import { once } from "../../parts/once.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { kept } from "./kept.js";
import { cluesAsText } from "./printed.js";

/** @typedef {import("./kept.js").Crossword} Crossword */

const EXAMPLE_CLUES = {
  across: { 1: "Violent weather (5)", 4: "Colour of grass (5)", 5: "Tending to flow (5)" },
  down: { 1: "Sweetener (5)", 2: "Large body of water (5)", 3: "Coins and notes (5)" },
};
const example = () => ({
  title: t("A small example"),
  rows: [".....", ".#.#.", ".....", ".#.#.", "....."],
  clues: cluesAsText(EXAMPLE_CLUES),
});
const CORNER_SIDE = 5;

/** @param {import("../../parts/grid/opening.js").StartProps} props */
export function Start({ language, onOpen, children }) {
  const [isEnglish, invitation] = [language === "en", t("Try a small one")];
  const [[height, width], setSize] = useState([15, 15]);
  /** @param {string[]} rows @param {Crossword["symmetry"]} symmetry */
  const begin = (rows, symmetry) => onOpen(kept.add({ language, rows, symmetry }), "setup");
  /**
   * One that is here already, with all the same letters, is gone on with.
   * @param {Pick<Crossword, "rows" | "clues"> & Partial<Crossword>} start
   * @param {string} [words] A built-in language to switch to.
   */
  function open(start, words) {
    const puzzleOf = (/** @type {typeof start} */ { rows, clues, solution }) =>
      JSON.stringify([solution ?? withoutLetters(rows), clues]);
    const isAhead = (/** @type {Crossword} */ { rows }) =>
      [...start.rows.join("")].every((holds, at) => holds === EMPTY || holds === rows.join("")[at]);
    const same = kept.all().find((each) => puzzleOf(each) === puzzleOf(start) && isAhead(each));
    onOpen(same?.id ?? kept.add({ language: words ?? language, ...start }), undefined, words);
  }
  /** @param {import("../../engine/puzzle-files.js").Puzzle} puzzle @param {string} name */
  function read(puzzle, name) {
    const { entered: rows, solution, title, author, copyright, notes, circles } = puzzle;
    const clues = cluesAsText(puzzle);
    open({
      ...{ rows, solution, clues, author, copyright, notes, circles },
      title: title || name,
      symmetry: symmetryOf(gridOf(rows)),
      cryptic: /cryptic/i.test(`${title} ${name}`),
    });
  }
  return html`
    <div class="crossword-start">
      ${children}
      ${
        !kept.all().length &&
        html`<div class="example">
          <p>${t("Solve by hand, with help only when you ask.")}</p>
          <button type="button" onClick=${once(() => open(example(), isEnglish ? undefined : "en"))}
          >${isEnglish ? invitation : t("{invitation} (in English)", { invitation })}</button>
        </div>`
      }
      <${KeptList} kept=${kept} onOpen=${onOpen} />
      <div class="other-starts">
        <div>
          <h2>${t("Open a file")}</h2>
          <${PuzzleFile} onRead=${read} />
        </div>
        <div>
          <h2>${t("Or copy a grid from the paper")}</h2>
          <div class="with-button">
            <${Size} ...${{ height, width }} onSize=${(/** @type {[number, number]} */ ...size) => setSize(size)} />
            <button type="button" class="primary" onClick=${once(() => begin(emptyRows(height, width), "half-turn"))}>${t("Start")}</button>
          </div>
          <div class="row">
            <button type="button" onClick=${once(() => begin(emptyRows(CORNER_SIDE, CORNER_SIDE), "none"))}>${t("Just one corner")}</button>
          </div>
        </div>
      </div>
    </div>`;
}
