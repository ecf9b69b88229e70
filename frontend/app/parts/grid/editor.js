// The grid editor that every grid view shares: tap a square, or move to it with the keys, and type
// across or down. The view holds the rows and the cursor, and is told what to change:
//
//   const grid = useMemo(() => gridOf(rows), [rows.join()]);
//   const [cursor, setCursor] = useCursor(grid);
//   html`<${GridEditor} ...${{ grid, cursor }} onCursor=${setCursor}
//     onEdit=${(edits) => setRows(edited(rows, edits))} />`

import { tilesIn } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { leaveAlone } from "../fields.js";
import { keepFocus, useKeyboardTop } from "../keyboard.js";
import {
  blocked,
  erased,
  nudged,
  settled,
  slotBeside,
  slotUnder,
  startOf,
  turned,
  typed,
} from "./cursor.js";
import { Drawing, describe } from "./drawing.js";
import { BLOCK, EMPTY, mirrored } from "./model.js";
import { slotTitle } from "./slot-names.js";

/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./model.js").Grid} Grid */

/** @type {Record<string, [import("./model.js").Way, number]>} */
const ARROWS = {
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
};
// The field always holds this, since a phone reports Backspace only if there is something to delete.
const FILLER = "\u00a0";
const WIDEST_WITHOUT_ZOOM = 11;

/** Start typing in the grid, as after a tap on one of its clues. */
export const focusGrid = () =>
  /** @type {HTMLElement | null} */ (document.querySelector(".typist"))?.focus({
    preventScroll: true,
  });

/** @param {Grid} grid @returns {[Cursor, (cursor: Cursor | null) => void]} Null puts it back at the start. */
export function useCursor(grid) {
  const [cursor, setCursor] = useState(/** @type {Cursor | null} */ (null));
  return [settled(grid, cursor), setCursor];
}

/**
 * @typedef {object} Props
 * @property {Grid} grid
 * @property {Cursor} cursor
 * @property {(cursor: Cursor) => void} onCursor
 * @property {(edits: import("./model.js").Edit[]) => void} onEdit
 * @property {import("./model.js").Symmetry} [symmetry] With one, even "none", blocks can be changed.
 * @property {boolean} [tapsBlocks] Whether a tap puts a block down or takes it up.
 * @property {(square: number) => void} [onTap] What a tap does, in place of starting to type there.
 * @property {(square: number) => import("./drawing.js").Look} [lookOf]
 * @property {{undo(): void, redo(): void}} [history] For Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z.
 * @property {unknown} [children] What is said of the selected slot, such as its clue. It stands
 *   below the grid, or just above a phone's keyboard.
 */

/** @param {Props} props */
export function GridEditor(props) {
  const { grid, cursor, onCursor, onEdit, symmetry, tapsBlocks, onTap } = props;
  const { lookOf = () => ({}), history, children } = props;
  const [isTyping, setTyping] = useState(false);
  const [isZoomed, setZoomed] = useState(false);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const keysId = useId();
  const keyboardTop = useKeyboardTop();
  const isDocked = isTyping && keyboardTop !== null;
  const canZoom = grid.width > WIDEST_WITHOUT_ZOOM;
  const slot = slotUnder(grid, cursor);

  useEffect(() => leaveAlone(field.current), []);
  useEffect(() => {
    if (!isTyping && !isZoomed) return;
    const square = root.current?.querySelector(".cursor");
    square?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (!isDocked) return;
    const barTop = root.current?.querySelector(".grid-bar")?.getBoundingClientRect().top ?? 0;
    scrollBy(0, Math.max(0, (square?.getBoundingClientRect().bottom ?? 0) - barTop));
  }, [cursor.square, isTyping, isZoomed, isDocked]);

  useLayoutEffect(() => {
    /** Undo works outside the grid too, and so does a first letter. @param {KeyboardEvent} event */
    function pressAnywhere(event) {
      const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
      const target = /** @type {Element} */ (event.target);
      if (altKey || target.closest("input:not(.typist), textarea, dialog")) return;
      if (!ctrlKey && !metaKey) {
        if (target.matches("body, h1") && /^\p{L}$/u.test(key)) field.current?.focus();
      } else if (history && /^[yz]$/i.test(key)) {
        event.preventDefault();
        history[shiftKey || /y/i.test(key) ? "redo" : "undo"]();
        onCursor({ ...cursor, isPast: false });
      }
    }
    addEventListener("keydown", pressAnywhere);
    return () => removeEventListener("keydown", pressAnywhere);
  });

  /** @param {import("./cursor.js").Move} move */
  function make({ cursor: next, edits = [] }) {
    const allowed = symmetry
      ? mirrored(grid, edits, symmetry)
      : edits.filter(([square, holds]) => grid.isOpen(square) && holds !== BLOCK);
    if (allowed.length) onEdit(allowed);
    onCursor(next);
  }

  /** @param {number} square */
  function tap(square) {
    const here = { square, way: cursor.way };
    if (onTap) return onTap(square);
    if (tapsBlocks) return make({ ...blocked(grid, here), cursor: here });
    if (!symmetry && !grid.isOpen(square)) return;
    onCursor(square === cursor.square && isTyping ? turned(cursor) : here);
    field.current?.focus({ preventScroll: true });
  }

  /** @param {1 | -1} step */
  function goRound(step) {
    const next = slotBeside(grid, cursor, step) ?? grid.slots.at(step > 0 ? 0 : -1);
    if (next) onCursor(startOf(next));
  }

  /** @param {InputEvent} event */
  function input({ currentTarget, isComposing }) {
    const box = /** @type {HTMLInputElement} */ (currentTarget);
    const [text, letters] = [box.value, tilesIn(box.value)];
    const key = text.replace(FILLER, "");
    if (isComposing && key && !letters) return; // An accent, which waits for its letter.
    box.value = FILLER;
    if (!text) make(erased(grid, cursor));
    else if (letters) make(typed(grid, cursor, letters));
    else if (key === " ") onCursor(turned(cursor));
    else if (symmetry && [".", BLOCK].includes(key)) make(blocked(grid, cursor));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const step = shiftKey ? -1 : 1;
    const beside = slotBeside(grid, cursor, step);
    const { square, way } = cursor;
    if (ctrlKey || metaKey || altKey) return;
    if (key in ARROWS) onCursor(nudged(grid, cursor, ...ARROWS[key], Boolean(symmetry)));
    else if (key === "Backspace") make(erased(grid, cursor));
    else if (key === "Delete") make({ cursor: { square, way }, edits: [[square, EMPTY]] });
    else if (key === "Home" && slot) onCursor(startOf(slot));
    else if (key === "End" && slot) onCursor({ square: slot.squares.at(-1) ?? square, way });
    else if (key === "Enter") goRound(step);
    else if (key === "Tab" && beside) onCursor(startOf(beside));
    else if (key === "Escape") root.current?.querySelector("button")?.focus();
    else return;
    event.preventDefault();
  }

  const spokenSlot = slot
    ? `${t("{slot}, {count} letters.", { slot: slotTitle(slot), count: slot.squares.length })} `
    : "";
  /** @param {string} label @param {string} sign @param {() => void} onClick @param {object} [more] */
  const tool = (label, sign, onClick, more) =>
    html`<button type="button" class="grid-tool" aria-label=${label} title=${label} data-sign=${sign} onClick=${onClick} ...${more} />`;
  return html`
    <div class=${canZoom && isZoomed ? "grid-editor zoomed" : "grid-editor"} ref=${root}>
      <div class=${isTyping ? "grid-window typing" : "grid-window"} onMouseDown=${keepFocus}>
        <${Drawing} label=${t("The grid")} ...${{ grid, lookOf }} cursor=${(isTyping || !(tapsBlocks || onTap)) && cursor} onTap=${tap} />
        <input class="typist" type="text" aria-label=${t("Type in the grid")} aria-describedby=${keysId} ref=${field}
          style=${{ top: `${(100 * (grid.position(cursor.square)[0] - 1)) / grid.height}%` }}
          value=${FILLER} autocomplete="off" autocapitalize="characters" enterkeyhint="next"
          onInput=${input} onKeyDown=${press} onFocus=${() => setTyping(true)} onBlur=${() => setTyping(false)} />
      </div>
      <div class="grid-bar-place">
        <div class=${isDocked ? "grid-bar docked" : "grid-bar"} style=${{ top: isDocked ? `${keyboardTop}px` : "" }} onMouseDown=${keepFocus}>
          ${tool(t("Previous slot"), "‹", () => goRound(-1))}
          <div class="grid-said">${children}</div>
          ${tool(t("Next slot"), "›", () => goRound(1))}
          ${canZoom && tool(t("Zoom in"), isZoomed ? "−" : "+", () => setZoomed(!isZoomed), { "aria-pressed": isZoomed, class: "grid-tool zoom" })}
        </div>
      </div>
      <p class="unseen" aria-live="polite">${isTyping && spokenSlot + describe(grid, cursor.square, lookOf(cursor.square))}</p>
      <p class="unseen" id=${keysId}>${keysHint(Boolean(symmetry))}</p>
    </div>`;
}

/** What the keys do, for a view to show. @param {boolean} hasBlocks Whether blocks can be changed. */
export const keysHint = (hasBlocks) =>
  t(
    "In the grid, the arrow keys move, Space turns between across and down, Tab or Enter goes to the next slot, {hasBlocks, select, true {a full stop makes a block, } other {}}and Escape leaves.",
    { hasBlocks },
  );
