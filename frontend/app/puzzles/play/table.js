// The tiles on the table: a row of slots above a rack. Tiles move by tap, by drag and by key.
// They are all placed by CSS, in one box, so a tile keeps its focus and glides when it moves.

import { alphabet, tilesIn } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";

/** @typedef {{tile: number, x: number, y: number}} Drag */

const NO_TILE = -1;
const WIDEST_RACK = 6;
const DRAG_PIXELS = 6;
const CLICK_MS = 600;
const RACK_TOP = 1.35; // In tiles, below the slots.

/** @template T @param {T[]} items */
const shuffled = (items) =>
  items
    .map((item) => ({ item, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/**
 * @param {{letters: string, length: number, onWord(word: string): Promise<boolean>, children?: unknown}} props
 *   `onWord` gets each full row, and says whether to clear it.
 */
export function Table({ letters, length, onWord, children }) {
  const tiles = [...letters];
  const empty = Array(length).fill(NO_TILE);
  const [order, setOrder] = useState(tiles.map((_, tile) => tile));
  const [slots, showSlots] = useState(empty);
  // Keys can come faster than renders, so they act on this.
  const latest = useRef(slots);
  const [drag, setDrag] = useState(/** @type {Drag | null} */ (null));
  const press = useRef({ x: 0, y: 0, tile: NO_TILE, dragged: false });
  const releasedAt = useRef(0);
  const box = useRef(/** @type {HTMLElement | null} */ (null));

  const rows = Math.ceil(tiles.length / Math.max(WIDEST_RACK, length));
  const across = Math.ceil(tiles.length / rows);
  const columns = Math.max(length, across);

  /** @param {number[]} next */
  async function setSlots(next) {
    latest.current = next;
    showSlots(next);
    if (next.includes(NO_TILE)) return;
    const taken = await onWord(next.map((tile) => tiles[tile]).join(""));
    if (taken && latest.current === next) setSlots(empty);
  }

  /** @param {number} tile */
  function tap(tile) {
    const now = latest.current;
    if (now.includes(tile)) setSlots(now.with(now.indexOf(tile), NO_TILE));
    else if (now.includes(NO_TILE)) setSlots(now.with(now.indexOf(NO_TILE), tile));
    else setSlots(empty.with(0, tile));
  }

  /** @param {KeyboardEvent} event */
  function type({ key, target, ctrlKey, metaKey, altKey }) {
    const inField = /** @type {Element} */ (target).closest("input, select, dialog");
    if (ctrlKey || metaKey || altKey || inField) return;
    const now = latest.current;
    const last = now.findLastIndex((tile) => tile !== NO_TILE);
    if (key === "Backspace" && last >= 0) setSlots(now.with(last, NO_TILE));
    if (key === "Escape") setSlots(empty);
    const from = now.includes(NO_TILE) ? now : empty;
    const tile = order.find(
      (each) => tiles[each] === (key.length === 1 && tilesIn(key)) && !from.includes(each),
    );
    if (tile === undefined) return;
    setSlots(from.with(from.indexOf(NO_TILE), tile));
    // People press Enter after a word, which must not press the button that they last used.
    box.current?.focus({ preventScroll: true });
  }
  const onKey = useRef(type);
  onKey.current = type;
  useLayoutEffect(() => {
    const listener = (/** @type {KeyboardEvent} */ event) => onKey.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  /** A pointer's place, in tiles. @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top, width } = /** @type {HTMLElement} */ (box.current).getBoundingClientRect();
    return { x: ((clientX - left) * columns) / width, y: ((clientY - top) * columns) / width };
  }

  /** @param {number} tile @param {{x: number, y: number}} place */
  function drop(tile, { x, y }) {
    const now = latest.current;
    const column = (/** @type {number} */ count) =>
      Math.max(0, Math.min(count - 1, Math.floor(x - (columns - count) / 2)));
    if (y < RACK_TOP - 0.15) {
      const slot = column(length);
      const swapped = now.map((each) => (each === tile ? now[slot] : each));
      return setSlots(swapped.with(slot, tile));
    }
    const at = Math.max(0, Math.min(rows - 1, Math.floor(y - RACK_TOP))) * across + column(across);
    setOrder(order.filter((each) => each !== tile).toSpliced(at, 0, tile));
    if (now.includes(tile)) tap(tile);
  }

  /** @param {number} tile */
  const handlers = (tile) => ({
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      if (event.button) return;
      press.current = { x: event.clientX, y: event.clientY, tile, dragged: false };
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    },
    onPointerMove: (/** @type {PointerEvent} */ event) => {
      const start = press.current;
      if (start.tile !== tile) return;
      start.dragged ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > DRAG_PIXELS;
      if (start.dragged) setDrag({ tile, ...placeOf(event) });
    },
    onPointerUp: (/** @type {PointerEvent} */ event) => {
      if (press.current.tile !== tile) return;
      releasedAt.current = event.timeStamp;
      if (press.current.dragged) drop(tile, placeOf(event));
      else tap(tile);
    },
    onLostPointerCapture: () => {
      press.current.tile = NO_TILE;
      setDrag(null);
    },
    // Browsers drop the click of a tap that follows a quick drag, so pointers act on release. This
    // is for keys and screen readers.
    onClick: (/** @type {MouseEvent} */ { detail, timeStamp }) => {
      if (!detail || timeStamp - releasedAt.current > CLICK_MS) tap(tile);
    },
  });

  /** @param {number} slot */
  const slotPosition = (slot) => ({ "--x": slot + (columns - length) / 2, "--y": 0 });

  /** @param {number} tile */
  function position(tile) {
    if (drag?.tile === tile) return { "--x": drag.x - 0.5, "--y": drag.y - 0.5 };
    if (slots.includes(tile)) return slotPosition(slots.indexOf(tile));
    const at = order.indexOf(tile);
    const row = Math.floor(at / across);
    return { "--x": (at % across) + (columns - across) / 2, "--y": RACK_TOP + row };
  }

  return html`
    <div class="table">
      <div ref=${box} role="group" aria-label=${t("Tiles")} tabindex="-1" style=${{ "--columns": columns, "--rows": RACK_TOP + rows }}>
        ${empty.map((_, at) => html`<span class="slot" style=${slotPosition(at)} />`)}
        ${tiles.map(
          (letter, tile) => html`
            <button type="button" class=${drag?.tile === tile ? "square held" : "square"} lang=${alphabet.lang} style=${position(tile)}
              aria-label=${slots.includes(tile) ? t("{letter}, in place {place}", { letter, place: slots.indexOf(tile) + 1 }) : letter}
              ...${handlers(tile)}>${letter}</button>`,
        )}
      </div>
    </div>
    <div class="row centred">
      <button type="button" onClick=${() => setOrder(shuffled(order))}>${t("Shuffle")}</button>
      <button type="button" onClick=${() => setSlots(empty)}>${t("Clear")}</button>
      ${children}
    </div>`;
}
