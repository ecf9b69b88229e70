// Which clue belongs to which slot. A corner of a puzzle keeps the paper's numbers.

import { gridOf, nameOf, otherWay, withoutLetters } from "../../parts/grid/model.js";
import { slotTitle } from "../../parts/grid/slot-names.js";
import { t } from "../../translation.js";
import { lengthsIn, readClues, wayOf } from "./printed.js";

/** @typedef {import("../../parts/grid/model.js").Grid} Grid */

// As in "17-Across", "See 4" and "With 23-, 40- and 51-Down".
const REFERENCE =
  /\b(\d+(?:-?(?:,| and| or| &|, and) \d+)*)[ -]?(across|down)\b|^(?:See|With) (\d+)\b/gi;
/** How a clue names the slots that share its answer. The solver reads this, so it is in English. */
const WORDS_IN_FILES = { with: "With", across: "Across", down: "Down" };

/** @param {Grid} grid @param {{number: number, way: string}} clue */
const slotFor = (grid, clue) => grid.slots.find(({ name }) => name === nameOf(clue));

/** The other slots that a clue speaks of. @param {Grid} grid @param {string} text */
export const slotsNamedIn = (grid, text) =>
  [...text.matchAll(REFERENCE)].flatMap(([, listed, way, alone]) => {
    const numbers = (listed ?? alone).match(/\d+/g)?.map(Number) ?? [];
    return grid.slots.filter(
      (slot) => numbers.includes(slot.number) && (!way || slot.way === wayOf(way)),
    );
  });

/** A clue for several slots names the others as a file's would. @param {Grid} grid @param {import("./printed.js").Clue} clue */
function wholeText(grid, { way, text, partners }) {
  const named = [...partners.matchAll(/(\d+) ?([ad]?)/g)].map(([, digits, tag]) => {
    const ways = tag ? [wayOf(tag)] : [way, otherWay(way)];
    // A corner may not have the slot at all.
    const its =
      ways.find((each) => slotFor(grid, { number: Number(digits), way: each })) ?? ways[0];
    return `${digits}-${WORDS_IN_FILES[its]}`;
  });
  return named.length ? `${WORDS_IN_FILES.with} ${named.join(", ")}: ${text}` : text;
}

/**
 * `numbers` are for `gridOf`; `clues` has the text for each slot's name; `strays` names the
 * clues that have no slot; and `faults` says what else is wrong.
 * @param {string[]} rows @param {string} typed
 */
export function numbered(rows, typed) {
  const own = gridOf(withoutLetters(rows));
  const read = readClues(typed, (number, way) => Boolean(slotFor(own, { number, way })));
  const printed = [...new Set(read.map(({ number }) => number))].sort((a, b) => a - b);
  const asPrinted = printed.length === own.numbers.size ? gridOf(own.rows, printed) : own;
  const fitting = (/** @type {Grid} */ each) => read.filter((clue) => slotFor(each, clue)).length;
  const grid = fitting(asPrinted) > fitting(own) ? asPrinted : own;
  /** @type {Map<string, string>} */
  const clues = new Map();
  /** @type {string[][]} */
  const [strays, faults] = [[], []];
  for (const clue of read) {
    const [slot, called] = [slotFor(grid, clue), slotTitle(clue)];
    const letters = lengthsIn(clue.text).reduce((sum, length) => sum + length, 0);
    if (!slot) strays.push(called);
    else if (clues.has(slot.name))
      faults.push(t("{slot} has two clues. The first is used.", { slot: called }));
    else {
      const text = wholeText(grid, clue);
      clues.set(slot.name, text);
      const mayRunOn = /^With \d/.test(text) || slotsNamedIn(grid, text).length;
      if (letters && letters !== slot.squares.length && !mayRunOn)
        faults.push(
          t("{slot} has {squares} squares, but its clue says {letters}.", {
            slot: called,
            squares: slot.squares.length,
            letters,
          }),
        );
    }
  }
  return { numbers: [...grid.numbers.values()], clues, strays, faults };
}
