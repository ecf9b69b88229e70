// A codeword's grid while it is solved. A letter that is typed in a square goes to every square
// with that number.

import { html } from "../../html.js";
import { GridEditor, useCursor } from "../../parts/grid/editor.js";
import { isLetter } from "../../parts/grid/model.js";
import { t } from "../../translation.js";
import { lettered } from "./numbers.js";

/** @param {{numbers: import("./numbers.js").Numbers, cracking: import("../../parts/cipher/cracking.js").Cracking}} props */
export function Solving({ numbers, cracking }) {
  const squares = numbers.flat();
  const grid = lettered(numbers, (number) => {
    const { letter, pencilled } = cracking.lookOf(number);
    return letter || pencilled;
  });
  const [cursor, onCursor] = useCursor(grid);
  const selected = squares[cursor.square];

  /** @param {number} square @returns {import("../../parts/grid/drawing.js").Look} */
  function lookOf(square) {
    const number = squares[square];
    if (!grid.isOpen(square)) return {};
    const { pencilled, isWrong, isUnsure, isHinted } = cracking.lookOf(number);
    const isLinked = cracking.said ? isHinted : number === selected;
    return {
      corner: number,
      marks: [
        pencilled && "pencil",
        isWrong && "wrong",
        isUnsure && "flagged",
        isLinked && "linked",
      ],
      spoken: isWrong ? t("probably wrong") : isUnsure ? t("unsure") : "",
    };
  }
  /** @param {import("../../parts/grid/model.js").Edit[]} edits */
  const onEdit = (edits) =>
    cracking.pin(edits.map(([square, holds]) => [squares[square], isLetter(holds) ? holds : ""]));
  return html`
    <${GridEditor} ...${{ grid, cursor, onCursor, onEdit, lookOf }}>
      <p class="number-said">${t("Number {number} is in {count, plural, one {# square} other {# squares}}", { number: selected, count: squares.filter((each) => each === selected).length })}</p>
    <//>`;
}
