// The letters that a player has, which the address holds as known=5=e 12=t.

import { lower, upper } from "../../alphabet.js";
import { t } from "../../translation.js";
import { offerUndo } from "../undo.js";

/** @typedef {Map<string, string>} Known Each symbol's letter. No letter is there twice. */
/** @typedef {[symbol: string, letter: string]} Pin With no letter, it takes the symbol's away. */

/** @param {Known} known @param {Pin[]} pins @returns {Known} */
function withPins(known, pins) {
  let all = [...known];
  for (const [symbol, letter] of pins) {
    all = all.filter((each) => each[0] !== symbol && each[1] !== letter);
    if (letter) all.push([symbol, letter]);
  }
  return new Map(all);
}

/** @param {Known} known */
export const itemsOf = (known) => [...known].map((pair) => pair.join("="));

/** @param {string} text Items such as 5=e. @returns {Pin[]} */
export const pinsIn = (text) =>
  [...lower(text).matchAll(/(\d+|\p{L}) *= *(\p{L})/gu)].map((found) => [found[1], found[2]]);

/**
 * The known letters of a puzzle's symbols, and a way to pin more. A letter that another symbol had
 * moves, with an offer to undo that.
 * @param {Pick<import("../../route.js").ViewProps, "query" | "change">} form
 * @param {Set<string>} symbols
 */
export function knownIn({ query, change }, symbols) {
  const before = query.getAll("known").join(" ");
  const pins = pinsIn(before).filter(([symbol]) => symbols.has(symbol));
  const known = withPins(new Map(), pins);
  /** @param {Pin[]} more @param {boolean} [step] @returns {Known} */
  function pin(more, step) {
    const after = withPins(known, more);
    change({ known: itemsOf(after).join(" ") }, step);
    const pinned = more.map(([symbol]) => symbol);
    const lost = [...known].find(([symbol]) => !after.has(symbol) && !pinned.includes(symbol));
    if (!lost) return after;
    const [symbol, letter] = lost.map((each) => upper(each));
    offerUndo(t("{symbol} is no longer {letter}.", { symbol, letter }), () =>
      change({ known: before }, true),
    );
    return after;
  }
  return { known, pin };
}
