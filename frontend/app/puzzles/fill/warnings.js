// What an editor would send a grid back for.

import { counted } from "../../html.js";
import { WAYS } from "../../parts/grid/model.js";
import { spread } from "./pencil.js";

/** @typedef {import("./entries.js").Entry} Entry */
/** @typedef {{text: string, slots: Entry[], squares: number[]}} Warning `squares` are to be marked. */

/** The sets of open squares that no slot joins, largest first. @param {import("../../parts/grid/model.js").Grid} grid */
function piecesOf(grid) {
  const left = new Set([...grid.squares.keys()].filter(grid.isOpen));
  const pieces = [];
  for (const start of left) {
    const piece = new Set([start]);
    for (const square of piece) {
      left.delete(square);
      for (const other of spread(grid, [square])) piece.add(other);
    }
    pieces.push([...piece]);
  }
  return pieces.sort((one, other) => other.length - one.length);
}

/** @param {import("../../parts/grid/model.js").Grid} grid @param {Entry[]} entries @returns {Warning[]} */
export function warningsOf(grid, entries) {
  const short = entries.filter(({ word }) => word.length === 2);
  const twice = entries.filter(
    (entry) => entry.isFull && entries.some((each) => each !== entry && each.word === entry.word),
  );
  const [, ...apart] = piecesOf(grid);
  const isAlone = (/** @type {number} */ square) => !WAYS.some((way) => grid.slotAt(square, way));
  const alone = apart.flat().filter(isAlone).length;
  const warnings = [
    apart.length > 0 && {
      text: `The grid is in ${apart.length + 1} pieces${alone ? `, with ${counted(alone, "square")} in no slot` : ""}.`,
      slots: [],
      squares: apart.flat(),
    },
    short.length > 0 && {
      text: `${counted(short.length, "slot")} of two letters:`,
      slots: short,
      squares: short.flatMap(({ squares }) => squares),
    },
    twice.length > 0 && { text: "The same entry comes twice:", slots: twice, squares: [] },
  ];
  return warnings.flatMap((warning) => warning || []);
}
