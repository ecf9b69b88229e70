// The answers that help comes from: a file's own solution, or the solver's. A whole grid takes the
// solver a while, so its last result is used again for as long as the player's letters bear it out.

import { ask } from "../../engine/ask.js";
import { EMPTY, isLetter, WAYS, withoutLetters } from "../../parts/grid/model.js";
import { t } from "../../translation.js";
import { SURE, withoutGuesses } from "./marks.js";

/** @typedef {import("../../parts/grid/model.js").Grid} Grid */
/** @typedef {import("./kept.js").Crossword} Crossword */
/** @typedef {import("./marks.js").Key} Key */
/** @typedef {import("../../engine/requests.js").ResultOf<"grid">} Result */
/** @typedef {{question: string, entered: string, result: Result}} Solved `entered` has the squares that it was given. */

// A new letter that differs from one so sure is doubted with no more ado. Any other is news.
const CERTAIN = 99;

/** By the crossword's id. @type {Map<string, Solved>} */
const lastSolved = new Map();

/** A file's solution, if it is whole and the blocks are still its own. @param {Crossword} crossword @returns {Key | null} */
export function fileKey({ solution, rows }) {
  if (!solution || solution.join("").includes(EMPTY)) return null;
  const isSameGrid = withoutLetters(solution).join() === withoutLetters(rows).join();
  return isSameGrid ? { letters: [...solution.join("")], sure: null, about: () => ({}) } : null;
}

/**
 * Whether solving again would say the same of some squares. It might not if a letter that the
 * solver leant on has gone, if a new one contradicts it, or if new ones could settle what was unsure.
 * @param {Solved} solved @param {string} entered @param {number[]} wanted
 */
function holds({ entered: then, result }, entered, wanted) {
  const [letters, sure] = [result.grid.join(""), result.sure.flat()];
  const changed = [...sure.keys()].filter((at) => entered[at] !== then[at]);
  const added = changed.filter((at) => isLetter(entered[at]));
  const isUnsure = (/** @type {number} */ at) => sure[at] < SURE;
  return !(
    changed.some((at) => then[at] === letters[at]) ||
    added.some((at) => entered[at] !== letters[at] && sure[at] < CERTAIN) ||
    (added.some(isUnsure) && wanted.some((at) => isUnsure(at) && entered[at] === EMPTY))
  );
}

/** @param {{word: string, spellings: string[]}} guess */
const writtenForm = ({ word, spellings }) => spellings[0] ?? word;

/** @param {Result} result @returns {Key} */
function keyOf({ grid, sure, entries }) {
  /** @type {Key["about"]} */
  function about({ number, way }) {
    const entry = entries.find((each) => each.number === number && each.way === way);
    if (!entry) return {};
    return {
      written: writtenForm(entry),
      chance: Math.round(100 * entry.chance),
      meaning: entry.known
        ? (entry.meaning ?? "")
        : t("Only the likeliest letters: no list has this."),
      wordplay: entry.wordplay ?? "",
      others: entry.others.map(writtenForm),
    };
  }
  return { letters: [...grid.join("")], sure: sure.flat(), about };
}

/**
 * @param {{crossword: Crossword, grid: Grid, clues: Map<string, string>, lexicon: string}} puzzle
 * @param {number[]} wanted The squares whose letters are to be shown.
 * @param {AbortSignal} signal
 * @param {(share: number | null) => void} onShare Is called only if there is solving to do.
 */
export async function solverKey({ crossword, grid, clues, lexicon }, wanted, signal, onShare) {
  const [across, down] = WAYS.map((way) =>
    grid.slots
      .filter((slot) => slot.way === way && clues.has(slot.name))
      .map(({ number, name }) => `${number}. ${clues.get(name)}`),
  );
  const params = { lexicon, across, down, cryptic: crossword.cryptic || null };
  const question = JSON.stringify([params, withoutLetters(grid.rows)]);
  const rows = withoutGuesses(grid, crossword.marks);
  const entered = rows.join("");
  let solved = lastSolved.get(crossword.id);
  if (solved?.question !== question || !holds(solved, entered, wanted)) {
    onShare(null);
    const result = await ask("grid", { ...params, grid: rows }, signal, onShare);
    solved = { question, entered, result };
    lastSolved.set(crossword.id, solved);
  }
  return { key: keyOf(solved.result), notes: solved.result.notes };
}
