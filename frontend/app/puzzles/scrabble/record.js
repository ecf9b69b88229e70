// The game on the board as a .gcg record, with the scores left for the solver to work out.

import { upper } from "../../alphabet.js";
import { t } from "../../translation.js";
import { bracketed, rowsOf, withTiles } from "./grid.js";
import { isFromRack, playOf, whose } from "./turns.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./turns.js").Turn} Turn */

/** @param {string[]} tiles */
const rackText = (tiles) => upper(tiles.map(bracketed).join(""));

/** A play has dots for the tiles that were there. @param {Turn} turn @param {Grid} grid */
function turnText(turn, grid) {
  if (!turn.squares.length) return `-${rackText(turn.swapped)}`;
  const { at, tiles } = playOf(turn, grid);
  return `${at} ${tiles.map(({ tile, isLaid }) => (isLaid ? bracketed(tile) : ".")).join("")}`;
}

/** @param {{turns: Turn[], grid: Grid, tiles: string, premiums: string[] | null, opponent: string}} game */
export function recordOf({ turns, grid, tiles, premiums, opponent }) {
  const areYours = whose(turns, grid);
  const you = t("You");
  const named = opponent.trim().replace(/[\s:]+/g, "_");
  const nickname = ["", "you", you.toLowerCase()].includes(named.toLowerCase())
    ? t("Opponent")
    : named;
  const nameFor = (/** @type {boolean} */ isYours) => (isYours ? you : nickname);
  const lines = turns.flatMap((turn, at) => {
    const rack = areYours[at] && isFromRack(turn, grid) ? rackText(turn.rack) : "";
    const line = `>${nameFor(areYours[at])}: ${rack} ${turnText(turn, grid)}`;
    return areYours[at - 1] === areYours[at] ? [`>${nameFor(!areYours[at])}: -`, line] : [line];
  });
  const taken = turns.flatMap(({ squares }) => squares);
  const earlier = withTiles(
    grid,
    taken.map((square) => [square, ""]),
  );
  const pragmas = [
    tiles !== "scrabble" && `#wordrack-tiles ${tiles}`,
    premiums && `#wordrack-premiums ${premiums.join("/")}`,
    earlier.flat().some(Boolean) && `#wordrack-board ${rowsOf(earlier).join("/")}`,
  ];
  return [...pragmas.filter(Boolean), ...lines].join("\n");
}
