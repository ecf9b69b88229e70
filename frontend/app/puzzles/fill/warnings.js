// What an editor would send a grid back for.

import { WAYS } from "../../parts/grid/model.js";
import { t } from "../../translation.js";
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
      text: t(
        "The grid is in {pieces} pieces{alone, plural, =0 {} one {, with # square in no slot} other {, with # squares in no slot}}.",
        { pieces: apart.length + 1, alone },
      ),
      slots: [],
      squares: apart.flat(),
    },
    short.length > 0 && {
      text: t("{count, plural, one {# slot} other {# slots}} of two letters:", {
        count: short.length,
      }),
      slots: short,
      squares: short.flatMap(({ squares }) => squares),
    },
    twice.length > 0 && { text: t("The same entry comes twice:"), slots: twice, squares: [] },
  ];
  return warnings.flatMap((warning) => warning || []);
}
