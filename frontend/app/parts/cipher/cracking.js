// A codeword or a cryptogram as it is being solved. The solver always has the whole solution, and
// this decides how much of it the player has asked to see.

import { upper } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { t } from "../../translation.js";
import { useLayoutEffect, useMemo, useState } from "../../vendor/hooks.js";
import { itemsOf, knownIn, pinsIn } from "./known.js";

/** @typedef {import("../../results.js").CrackedCodeword | import("../../results.js").CrackedCryptogram} Cracked */
/** @typedef {ReturnType<typeof useCracking>} Cracking */
/** @typedef {{said: string, wrong?: string[], hinted?: string}} Help */

/** What another puzzle starts with: no letters, and its solution covered. */
export const AFRESH = { known: null, solution: null };

/** @param {Cracked} result @returns {Help} */
function hintFrom({ hint, unsure, doubted }) {
  const [[symbol, letter] = []] = pinsIn(hint ?? "");
  if (!symbol) return { said: t("You have every letter.") };
  const given = { symbol: upper(symbol), letter: upper(String(letter)) };
  if (doubted.includes(symbol))
    return { said: t("That mends a slip: {symbol} is {letter}.", given), hinted: symbol };
  return {
    said: unsure.includes(symbol)
      ? t("A guess: {symbol} is {letter}.", given)
      : t("{symbol} is {letter}.", given),
    hinted: symbol,
  };
}

/** @param {Cracked} result @returns {Help} */
function checkOf({ doubted }) {
  if (!doubted.length) return { said: t("No mistake found.") };
  return {
    said: t("Look again at {symbols}.", { symbols: upper(doubted.join(", ")) }),
    wrong: doubted,
  };
}

/**
 * @param {"codeword" | "cryptogram"} op
 * @param {{grid: string[]} | {text: string} | null} puzzle Null until there is one to solve.
 * @param {Set<string>} symbols
 * @param {Pick<import("../../route.js").ViewProps, "query" | "change">} form
 */
export function useCracking(op, puzzle, symbols, { query, change }) {
  const { known, pin } = knownIn({ query, change }, symbols);
  const params = puzzle && { ...puzzle, known: itemsOf(known) };
  /** @type {import("../../answer.js").Answer<Cracked>} */
  const answer = useAnswer(op, /** @type {any} */ (params), true);
  const { result, problem, waiting } = answer;
  const request = JSON.stringify(params);
  // The last request's result lingers for a moment, and no hint may come from it.
  const lingering = useMemo(() => result, [request]);
  const settled = result !== lingering && !waiting ? result : undefined;

  const [wanted, setWanted] = useState(/** @type {"hint" | "check" | null} */ (null));
  const [given, setGiven] = useState(/** @type {(Help & {about: string}) | null} */ (null));
  useLayoutEffect(() => {
    if (problem || !puzzle) setWanted(null);
    if (!wanted || !settled) return;
    setWanted(null);
    const pins = wanted === "hint" ? pinsIn(settled.hint ?? "") : [];
    const after = pins.length ? pin(pins, true) : known;
    const about = JSON.stringify({ ...puzzle, known: itemsOf(after) });
    setGiven({ ...(wanted === "hint" ? hintFrom : checkOf)(settled), about });
  }, [wanted, settled, problem]);
  const help = given?.about === request ? given : null;

  const isShown = query.has("solution");
  const shown = isShown ? result : undefined;
  return {
    answer,
    form: { query, change, problem },
    known,
    pin,
    isShown,
    /** The result, if the player has asked to see it. */
    shown,
    /** What the last hint or check said, until anything changes. */
    said: help?.said,
    want: setWanted,
    isWanted: Boolean(wanted),
    /** How to draw a symbol: its letter, the solver's if that may be shown, and its marks. @param {string} symbol */
    lookOf: (symbol) => ({
      letter: known.get(symbol) ?? "",
      pencilled: (!known.has(symbol) && shown?.solutions[0].key[symbol]) || "",
      isWrong: Boolean((shown?.doubted ?? help?.wrong)?.includes(symbol)),
      isUnsure: Boolean(shown?.unsure.includes(symbol)),
      isHinted: help?.hinted === symbol,
    }),
  };
}
