// Setting a board's premium squares: choose a kind, and tap the squares that have it.

import { html } from "../../html.js";
import { Choice } from "../../parts/fields.js";
import { t, tAs } from "../../translation.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { ARROWS, gridIn, isOnBoard } from "./grid.js";
import { LARGEST, PREMIUMS, plainLayout, SMALLEST, START, startOf, withMark } from "./layout.js";
import { BoardFrame, describe, Squares } from "./squares.js";

const BRUSHES = [..."dtDTqQ"].map((mark) => ({ mark, ...PREMIUMS[mark] }));
BRUSHES.push({ mark: START, kind: "", sign: () => "★", title: () => tAs("a square", "start") });
const SIZES = Array.from({ length: LARGEST - SMALLEST + 1 }, (_, at) => `${SMALLEST + at}`);

/** @param {{layout: string[], onChange(layout: string[]): void}} props */
export function PremiumBoard({ layout, onChange }) {
  const [brush, setBrush] = useState(BRUSHES[0].mark);
  const [moved, setCursor] = useState(/** @type {import("./grid.js").Place | null} */ (null));
  const tools = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => tools.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  const cursor = moved && isOnBoard(moved, layout) ? moved : null;
  const grid = gridIn("", layout);

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [down, right] = cursor ? ARROWS[event.key] : [0, 0];
    const { row, column } = cursor ?? startOf(layout);
    const next = { row: row + down, column: column + right, down: false };
    if (isOnBoard(next, layout)) setCursor(next);
  }
  /** A key, unlike a tap, also marks the square that the arrows chose. @param {string} mark @param {MouseEvent} event */
  function choose(mark, event) {
    setBrush(mark);
    if (cursor && !event.detail) onChange(withMark(layout, cursor, mark));
  }
  return html`
    <${BoardFrame} layout=${layout}>
      <${Squares} ...${{ grid, layout, cursor }}
        onTap=${(/** @type {import("./grid.js").Place} */ square) => onChange(withMark(layout, square, brush))} />
      <p class="unseen" aria-live="polite">${cursor && describe(grid, layout, cursor)}</p>
      <div class="board-tools brushes" role="group" aria-label=${t("The kind of square")} ref=${tools} onKeyDown=${pressed}>
        ${BRUSHES.map(
          ({ mark, kind, sign, title }) =>
            html`<button type="button" class=${kind && `premium-${kind}`} aria-label=${`${sign()}, ${title()}`} aria-pressed=${mark === brush}
              onClick=${(/** @type {MouseEvent} */ event) => choose(mark, event)}>${sign()}</button>`,
        )}
      </div>
    <//>`;
}

/**
 * What stands beside that board. `onChange` is given null for the game's own layout.
 * @param {{layout: string[], isOwn: boolean, onChange(layout: string[] | null): void, onUndo?(): void, onDone(): void}} props
 */
export function PremiumTools({ layout, isOwn, onChange, onUndo, onDone }) {
  const [height, width] = [layout.length, layout[0].length];
  const sizes = SIZES.map((side) => [side, `${side} × ${side}`]);
  return html`
    <section class="premium-tools" aria-label=${t("Premium squares")}>
      <div class="row">
        <button type="button" class="primary" onClick=${onDone}>${t("Done")}</button>
        <button type="button" aria-disabled=${!onUndo} onClick=${onUndo}>${t("Undo")}</button>
        <button type="button" onClick=${() => onChange(plainLayout(height, width))}>${t("Clear")}</button>
        <button type="button" aria-disabled=${isOwn} onClick=${() => isOwn || onChange(null)}>${t("Reset")}</button>
      </div>
      <p class="hint">${t("Choose a kind of square, and tap where it goes. Tap again to clear one. With a keyboard, the arrows choose a square, and Enter sets it.")}</p>
      <${Choice} label=${t("Start an empty board of")} value=${width} options=${sizes}
        onChoose=${(/** @type {string} */ side) => onChange(plainLayout(+side, +side))} />
    </section>`;
}
