// Help in steps, from which clue to try next to everything. Each gives no more than it says.

import { Lexicon } from "../../answer.js";
import { EMPTY, gridOf, isLetter } from "../../parts/grid/model.js";
import { slotTitle } from "../../parts/grid/slot-names.js";
import { t } from "../../translation.js";
import { useContext, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { fileKey, solverKey } from "./keys.js";
import { checked, isDoubtful, marksIn, shown, withoutGuesses } from "./marks.js";

/** @typedef {import("../../parts/grid/model.js").Grid} Grid */
/** @typedef {import("../../parts/grid/model.js").Slot} Slot */
/** @typedef {import("./kept.js").Crossword} Crossword */
/** @typedef {import("./marks.js").Key} Key */
/** @typedef {"next" | "check" | "letter" | "answer" | "everything"} Step */
/** @typedef {{text: string, changes?: Partial<Crossword>, slot?: Slot}} Given `slot` is to be selected. */
/**
 * @typedef {object} Plan What a step will do, once it has a key.
 * @property {number[]} wanted The squares that it shows.
 * @property {(grid: Grid, crossword: Crossword, key: Key) => Given} give
 */

// One letter or answer with less chance than this, in a hundred, would only mislead.
const WORTH_SHOWING = 15;

/** @param {number} percent It is never certain. */
export const howSure = (percent) => t("{percent}% sure", { percent: Math.min(percent, 99) });

/** @type {Plan["give"]} */
function check(grid, crossword, key) {
  const { marks, judged, wrong } = checked(grid, crossword.marks, key);
  const counts = { wrong: wrong.length, count: judged.length };
  const text = key.sure
    ? t(
        "The solver doubts {wrong, plural, =0 {none} other {#}} of {count, plural, one {# letter} other {# letters}}. It goes by the clues, and can be wrong.",
        counts,
      )
    : t(
        "By the file's solution, {wrong, plural, =0 {none} other {#}} of {count, plural, one {# letter} other {# letters}} {wrong, plural, =0 {is} one {is} other {are}} wrong.",
        counts,
      );
  return { text, changes: { marks } };
}

/** @param {number[]} wanted @param {Slot[]} slots @param {(source: string) => string} sayWhence Says where it is from. @returns {Plan} */
function showing(wanted, slots, sayWhence) {
  /** @type {Plan["give"]} */
  function give(grid, crossword, key) {
    const { changes, added, replaced } = shown(grid, crossword, key, wanted, slots);
    const chance = slots.length ? key.about(slots[0]).chance : key.sure?.[wanted[0]];
    if (slots.length < 2 && (chance ?? 100) < WORTH_SHOWING)
      return { text: t("The solver can't tell yet. More crossing letters would help it.") };
    const doubts = added.filter(isDoubtful).length;
    let source = t("the file's solution");
    if (key.sure && slots.length > 1)
      source = t(
        "the solver, which is unsure of {count, plural, =0 {no square} one {# square} other {# squares}}",
        { count: doubts },
      );
    else if (key.sure)
      source = t("the solver, which is {percent}% sure", { percent: Math.min(chance ?? 0, 99) });
    const lost = replaced.length
      ? ` ${t("It replaced {count, plural, other {#}} of your letters.", { count: replaced.length })}`
      : "";
    const text = added.length
      ? sayWhence(source) + lost
      : t("What you have agrees with {source}.", { source });
    return { text, changes };
  }
  return { wanted, give };
}

/**
 * The clue to try next has much of its answer in place, and an answer that the solver is sure of
 * and found by its meaning.
 * @param {Slot[]} slots @param {(slot: Slot) => void} onChosen @returns {Plan}
 */
function suggesting(slots, onChosen) {
  /** @type {Plan["give"]} */
  function give(grid, _, key) {
    const known = (/** @type {Slot} */ slot) => [...grid.lettersOf(slot)].filter(isLetter).length;
    /** @param {Slot} slot */
    function ease(slot) {
      const { chance, meaning, wordplay } = key.about(slot);
      const share = known(slot) / slot.squares.length;
      return (chance ?? 0) * (1 + 2 * share + (meaning || wordplay ? 1 : 0)) - slot.squares.length;
    }
    const [slot] = [...slots].sort((one, other) => ease(other) - ease(one));
    onChosen(slot);
    const start = known(slot)
      ? t("You have {known} of its {count} letters.", {
          known: known(slot),
          count: slot.squares.length,
        })
      : "";
    return { text: `${t("Try {slot}.", { slot: slotTitle(slot) })} ${start}`, slot };
  }
  return { wanted: [], give };
}

/**
 * @param {{crossword: Crossword, grid: Grid, clues: Map<string, string>, square: number,
 *   slot: Slot | undefined, change: import("./kept.js").Change, select(slot: Slot): void}} desk
 */
export function useHelp({ crossword, grid, clues, square, slot, change, select }) {
  const lexicon = useContext(Lexicon);
  const running = useRef(/** @type {AbortController | null} */ (null));
  const [state, setState] = useState(
    /** @type {{text?: string, notes?: import("../../results.js").Note[], problem?: Error, isBusy?: boolean, share?: number | null}} */ ({}),
  );
  /** Asking again for a clue, with nothing typed since, means "another". */
  const suggested = useRef({ rows: "", names: /** @type {string[]} */ ([]) });
  const ownKey = crossword.helper === "file" ? fileKey(crossword) : null;
  const stop = () => running.current?.abort();
  // Letters may be typed while the solver works, but the puzzle itself must stay the same.
  const puzzle = [grid.rows.join().replace(/[^#,]/g, EMPTY), crossword.clues, crossword.cryptic];
  useLayoutEffect(() => () => [stop(), setState({})], [...puzzle, crossword.helper]);

  /** What to do, or why there is nothing to do. @param {Step} step @returns {Plan | string} */
  function planOf(step) {
    const isEmpty = (/** @type {number} */ each) => grid.squares[each] === EMPTY;
    if (step === "everything") {
      const squares = new Set(grid.slots.flatMap((each) => each.squares));
      return showing([...squares], grid.slots, (source) =>
        t("The answers are from {source}.", { source }),
      );
    }
    if (step === "check") {
      const rows = ownKey ? grid.rows : withoutGuesses(grid, crossword.marks);
      return [...rows.join("")].some(isLetter)
        ? { wanted: [], give: check }
        : t("You have typed no letters yet.");
    }
    if (step === "next") {
      const open = grid.slots.filter((each) => clues.get(each.name) && each.squares.some(isEmpty));
      const isAgain = suggested.current.rows === grid.rows.join();
      const fresh = open.filter(({ name }) => !isAgain || !suggested.current.names.includes(name));
      if (!isAgain || !fresh.length) suggested.current = { rows: grid.rows.join(), names: [] };
      if (!open.length) return t("Every clue has an answer.");
      return suggesting(fresh.length ? fresh : open, ({ name }) =>
        suggested.current.names.push(name),
      );
    }
    if (!slot) return t("Choose a square of an answer first.");
    if (step === "answer")
      return showing(slot.squares, [slot], (source) =>
        t("{slot} is from {source}.", { slot: slotTitle(slot), source }),
      );
    // A letter that is wanting comes before one that is there already.
    const marks = marksIn(grid, crossword.marks);
    const isWanting = (/** @type {number} */ each) =>
      isEmpty(each) || marks.get(each)?.kind === "wrong";
    const chosen = [square, ...slot.squares].find(isWanting) ?? square;
    return showing([chosen], [], (source) =>
      t("In {slot}, letter {place} is from {source}.", {
        slot: slotTitle(slot),
        place: slot.squares.indexOf(chosen) + 1,
        source,
      }),
    );
  }

  /** @param {Step} step */
  async function give(step) {
    stop();
    const plan = planOf(step);
    if (typeof plan === "string") return setState({ text: plan });
    const isFromFile = ownKey && step !== "next";
    if (!isFromFile && ![...clues.values()].some(Boolean))
      return setState({ text: t("The solver needs clues. Add some under Set up.") });
    running.current = new AbortController();
    const { signal } = running.current;
    const onShare = (/** @type {number | null} */ share) =>
      signal.aborted || setState({ isBusy: true, share });
    try {
      const { key, notes } = isFromFile
        ? { key: ownKey, notes: [] }
        : await solverKey({ crossword, grid, clues, lexicon }, plan.wanted, signal, onShare);
      if (signal.aborted) return;
      change((now) => {
        const given = plan.give(gridOf(now.rows, [...grid.numbers.values()]), now, key);
        if (given.slot) select(given.slot);
        setState({ text: given.text, notes });
        return given.changes ?? {};
      });
    } catch (error) {
      if (!signal.aborted) setState({ problem: /** @type {Error} */ (error) });
    } finally {
      if (running.current?.signal === signal) running.current.abort();
    }
  }

  return {
    ...state,
    give,
    /** What was said is about the grid as it was. */
    forget: () => setState((now) => (now.isBusy ? now : {})),
    stop() {
      stop();
      setState({ text: t("Stopped. The grid is as it was.") });
    },
  };
}
