// The open crossword. Storage holds it, so every tab shows the same and none overwrites another.

import { useRef, useState } from "../../vendor/hooks.js";
import { useHistory } from "./history.js";

/**
 * @template T
 * @typedef {(how: (now: T) => Partial<T>, run?: string) => void} Change
 *   Changes in a row with the same `run` are one step for Undo.
 */

/** @param {object} one @param {object} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @template {import("./kept.js").Crossword} T
 * @param {import("./kept.js").Kept<T>} kept @param {T} opened
 */
export function useWork(kept, opened) {
  const [, setSaves] = useState(0);
  /** The crossword as this tab last had it. */
  const last = useRef(opened);
  const now = () => kept.withId(opened.id) ?? last.current;
  const crossword = now();
  const steps = useHistory(crossword, (next) => {
    last.current = next;
    kept.keep(next);
    setSaves((count) => count + 1);
  });

  /** Undo must not take back what was done in another tab. */
  function catchUp() {
    const stored = now();
    if (!isSame(stored, last.current)) steps.forget();
    last.current = stored;
    return stored;
  }
  const isOwn = isSame(crossword, last.current);

  /** @type {Change<T>} */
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
