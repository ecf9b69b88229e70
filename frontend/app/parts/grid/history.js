// Undo and Redo for a grid view's work.

import { useRef } from "../../vendor/hooks.js";

const STEPS_KEPT = 500;

/**
 * The view holds its work, in the address or in storage, and makes each change through `change`.
 * @template T
 * @param {T} work
 * @param {(work: T) => void} setWork
 */
export function useHistory(work, setWork) {
  const { current: steps } = useRef({
    past: /** @type {T[]} */ ([]),
    future: /** @type {T[]} */ ([]),
    run: "",
  });
  /** @param {T[]} from @param {T[]} to */
  function travel(from, to) {
    if (!from.length) return;
    to.push(work);
    steps.run = "";
    setWork(/** @type {T} */ (from.pop()));
  }
  return {
    /**
     * @param {T} next
     * @param {string} [run] Changes in a row with the same `run`, as in typing one word, are one step.
     * @param {T} [before] What Undo goes back to, if the work has changed since it was drawn.
     */
    change(next, run = "", before = work) {
      if (!run || run !== steps.run) steps.past = [...steps.past, before].slice(-STEPS_KEPT);
      Object.assign(steps, { future: [], run });
      setWork(next);
    },
    undo: () => travel(steps.past, steps.future),
    redo: () => travel(steps.future, steps.past),
    /** For when other work takes this one's place. */
    forget: () => void Object.assign(steps, { past: [], future: [], run: "" }),
    canUndo: steps.past.length > 0,
    canRedo: steps.future.length > 0,
  };
}
