// Asking for a fill: of the rest of the grid or of one corner, a first time or again.

import { tilesIn } from "../../alphabet.js";
import { Lexicon } from "../../answer.js";
import { ask } from "../../engine/ask.js";
import { useContext, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { withKnown } from "./entries.js";
import { areFull, emptied, pencilled, plainGrid, spread, withFill } from "./pencil.js";

/** @typedef {import("./kept.js").Crossword} Crossword */
/** @typedef {import("../../parts/grid/model.js").Slot} Slot */
/** @typedef {import("../../engine/requests.js").ResultOf<"fill">} Result */
/** @typedef {{result?: Result, problem?: Error, isSame?: boolean, isStopped?: boolean}} Outcome */

const SEEDS = 1_000_000;

/** @param {Crossword} crossword */
const themesOf = ({ themes }) =>
  themes
    .split(/[,;\n]/)
    .map((each) => each.trim())
    .filter((each) => tilesIn(each));

/** The entries that stand whole in some rows, with their slots. @param {string[]} rows */
function entriesIn(rows) {
  const grid = plainGrid(rows);
  return new Map(grid.slots.map((slot) => [grid.lettersOf(slot), slot]));
}

/**
 * The sets of pencilled squares to rub out, one for each try: as few as may do, and then more.
 * @param {Crossword} crossword @param {Slot | undefined} slot The middle of the corner, if there is one.
 */
function rubbings(crossword, slot) {
  const { rows } = crossword;
  const grid = plainGrid(rows);
  const all = pencilled(rows);
  const gaps = [...grid.squares.keys()].filter((square) => !areFull(grid, [square]));
  const entries = entriesIn(rows);
  const themed = themesOf(crossword).flatMap((theme) => entries.get(tilesIn(theme))?.squares ?? []);
  const among = (/** @type {number[]} */ squares) =>
    all.filter((square) => squares.includes(square) && !themed.includes(square));
  const near = spread(grid, slot ? slot.squares : gaps);
  const wider = spread(grid, near);
  let tries = [all];
  if (slot) tries = gaps.length ? [among(near)] : [among(near), among(wider), all];
  else if (gaps.length) tries = [[], among(near), all];
  return tries.filter((squares, at) => squares.length !== tries[at - 1]?.length);
}

/**
 * @param {Crossword} crossword
 * @param {import("./kept.js").Change} change
 * @param {import("./settings.js").Settings} settings
 */
export function useFiller(crossword, change, settings) {
  const lexicon = useContext(Lexicon);
  const running = useRef(/** @type {AbortController | null} */ (null));
  const [state, setState] = useState(
    /** @type {Outcome & {about?: string, isBusy?: boolean}} */ ({}),
  );
  const asked = useRef(new Set());
  // A fill, and what was said of it, are about one state of the work.
  const stateOf = (/** @type {Crossword} */ { rows, themes, banned, settings }) =>
    JSON.stringify([rows, themes, banned, settings]);
  const about = stateOf(crossword);
  const stop = () => running.current?.abort();
  useLayoutEffect(() => stop, []);
  useLayoutEffect(() => {
    if (state.about === about) return;
    stop();
    setState((now) => (now === state ? {} : now));
  }, [about]);

  /** @param {Crossword} from @param {Slot | undefined} slot @param {AbortSignal} signal @returns {Promise<Outcome & {rows?: string[]}>} */
  async function search(from, slot, signal) {
    const grid = plainGrid(from.rows);
    const isFull = areFull(grid, [...grid.squares.keys()]);
    const around = slot && !isFull ? [slot.name] : null;
    /** @type {Outcome} */
    let outcome = {};
    for (const squares of rubbings(from, slot)) {
      const start = emptied(from.rows, squares);
      const placed = entriesIn(start);
      const themes = themesOf(from).filter((each) => !placed.has(tilesIn(each)));
      // The first answer to a question is the same for everyone. Asking again means "another".
      const question = JSON.stringify([start, around]);
      const isAgain = squares.length > 0 || asked.current.has(question);
      asked.current.add(question);
      const params = {
        ...settings,
        lexicon,
        grid: plainGrid(start).rows,
        around,
        include: around ? null : themes,
        exclude: from.banned,
        seed: isAgain ? Math.ceil(Math.random() * SEEDS) : null,
      };
      const result = await ask("fill", params, signal);
      const rows = result.grid && withFill(start, result.grid);
      if (rows && rows.join() !== from.rows.join()) return { result, rows };
      outcome = { result, isSame: outcome.isSame || Boolean(rows) };
    }
    return outcome;
  }

  /** @param {Slot} [slot] Only the corner round it is filled. @param {string} [ban] An entry to ban first. */
  async function fill(slot, ban) {
    stop();
    running.current = new AbortController();
    const { signal } = running.current;
    const from = ban ? { ...crossword, banned: [...crossword.banned, ban] } : crossword;
    const step = `fill ${Math.random()}`;
    change(() => ({ banned: from.banned }), step);
    setState({ about: stateOf(from), isBusy: true });
    try {
      const { rows, ...outcome } = await search(from, slot, signal);
      if (signal.aborted) return;
      if (rows)
        change(
          (now) =>
            stateOf(now) === stateOf(from)
              ? { rows, known: withKnown(now.known, outcome.result?.entries ?? [], rows) }
              : {},
          step,
        );
      setState({ ...outcome, about: stateOf({ ...from, rows: rows ?? from.rows }) });
    } catch (error) {
      if (!signal.aborted)
        setState({ problem: /** @type {Error} */ (error), about: stateOf(from) });
    }
  }

  return {
    ...(state.about === about ? state : {}),
    fill,
    stop() {
      stop();
      setState({ about, isStopped: true });
    },
  };
}
