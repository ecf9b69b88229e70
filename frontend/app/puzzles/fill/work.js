// The open crossword. Storage holds it, so every tab shows the same and none overwrites another.

import { useHistory } from "../../parts/grid/history.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { crosswordWith, keep } from "./kept.js";

/** @typedef {import("./kept.js").Crossword} Crossword */
/**
 * @typedef {(how: (now: Crossword) => Partial<Crossword>, run?: string) => void} Change
 *   Changes in a row with the same `run` are one step for Undo.
 */

/** @param {Crossword} one @param {Crossword} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Crossword} opened */
export function useWork(opened) {
  const [, setSaves] = useState(0);
  /** The crossword as this tab last had it. */
  const last = useRef(opened);
  const now = () => crosswordWith(opened.id) ?? last.current;
  const crossword = now();
  const steps = useHistory(crossword, (next) => {
    last.current = next;
    keep(next);
    setSaves((count) => count + 1);
  });

  /** Undo must not take back what was done in another tab. */
  function catchUp() {
    const kept = now();
    if (!isSame(kept, last.current)) steps.forget();
    last.current = kept;
    return kept;
  }
  const isOwn = isSame(crossword, last.current);

  /** @type {Change} */
  function change(how, run) {
    const before = catchUp();
    const after = { ...before, ...how(before) };
    if (!isSame(before, after)) steps.change(after, run, before);
  }
  const history = {
    undo: () => catchUp() && steps.undo(),
    redo: () => catchUp() && steps.redo(),
    canUndo: isOwn && steps.canUndo,
    canRedo: isOwn && steps.canRedo,
  };
  return { crossword, change, history };
}
