// How each square is drawn: with what help left in it, and the breaks between an answer's words.

import { t } from "../../translation.js";
import { howSure } from "./help.js";
import { isDoubtful, marksIn } from "./marks.js";
import { slotsNamedIn } from "./numbering.js";
import { lengthsIn } from "./printed.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** A mark's classes, and what they mean. @param {import("./kept.js").Mark} mark @returns {[string, string]} */
function meaningOf(mark) {
  if (mark.kind === "wrong")
    return mark.sure === null ? ["wrong", t("wrong")] : ["wrong doubted", t("doubted")];
  return isDoubtful(mark)
    ? ["pencil doubtful", `${t("doubtful")}, ${howSure(Number(mark.sure))}`]
    : ["pencil", t("shown")];
}

/** The last square of each word that another follows, with its class. @param {Desk} desk */
const breaksIn = ({ grid, clues }) =>
  grid.slots.flatMap(({ name, way, squares }) => {
    const lengths = lengthsIn(clues.get(name) ?? "");
    const ends = lengths.map((_, at) => lengths.slice(0, at + 1).reduce((sum, each) => sum + each));
    if (ends.pop() !== squares.length) return [];
    return ends.map((end) => ({ square: squares[end - 1], mark: `break-${way}` }));
  });

/** @param {Desk} desk @returns {(square: number) => import("../../parts/grid/drawing.js").Look} */
export function looksOf(desk) {
  const { crossword, grid, clues, slot } = desk;
  const marks = marksIn(grid, crossword.marks);
  const circled = new Set(crossword.circles.map(grid.squareAt));
  const named = slotsNamedIn(grid, clues.get(slot?.name ?? "") ?? "");
  const linked = new Set(named.flatMap(({ squares }) => squares));
  const breaks = breaksIn(desk);
  return (square) => {
    const mark = marks.get(square);
    const [classes, spoken] = mark ? meaningOf(mark) : [];
    const ends = breaks.filter((each) => each.square === square).map((each) => each.mark);
    return {
      marks: [classes, linked.has(square) && "linked", ...ends],
      isCircled: circled.has(square) && grid.isOpen(square),
      spoken,
    };
  };
}
