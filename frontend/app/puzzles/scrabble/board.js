// The board: tap a square, or move to it with the arrow keys, and type across or down.

import { lower, tilesIn, upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { leaveAlone } from "../../parts/fields.js";
import { keepFocus } from "../../parts/keyboard.js";
import { t, tAs } from "../../translation.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { ARROWS, isBlank, isOnBoard, nameOf, onward, withTiles } from "./grid.js";
import { startOf } from "./layout.js";
import { BoardFrame, describe, Squares } from "./squares.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./grid.js").Place} Place */

// The field always holds this, since a phone reports Backspace only if there is something to delete.
const FILLER = "\u00a0";

/**
 * @param {{grid: Grid, preview: [Place, string][], ahead?: [Place, string][], layout: string[], values: Record<string, number>,
 *   onChange(grid: Grid): void, children: unknown}} props
 *   `preview` and `ahead` are as for `Squares`, and the children are further tools.
 */
export function Board({ grid, preview, ahead, layout, values, onChange, children }) {
  const start = { ...startOf(layout), down: false };
  const fits = (/** @type {Place} */ place) => isOnBoard(place, layout);
  const [cursor, setCursor] = useState(start);
  /** The square that was last typed on, until the cursor is moved by hand. */
  const [last, setLast] = useState(/** @type {Place | null} */ (null));
  /** The squares whose tiles were only typed through, which Backspace then leaves. */
  const passed = useRef(new Set());
  /** It stays until the cursor is moved by hand, or quick typing would hide it. */
  const [fault, setFault] = useState("");
  const [isTyping, setTyping] = useState(false);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => leaveAlone(field.current), []);
  const isEmpty = !grid.flat().some(Boolean);
  useEffect(() => {
    if (!isEmpty || isTyping) return;
    setCursor(start);
    setLast(null);
  }, [isEmpty]);
  const tileAt = (/** @type {Place} */ place, board = grid) => board[place.row][place.column];

  /** @param {Place} place */
  function moveTo(place) {
    if (fits(place)) setCursor(place);
    setLast(null);
    setFault("");
    field.current?.focus({ preventScroll: true });
  }
  /** @param {Place} place */
  function startAt(place) {
    passed.current.clear();
    moveTo(place);
  }
  /** The word goes on from its last letter, if it has one, in the other direction. */
  function turn() {
    const turned = { ...(last ?? cursor), down: !cursor.down };
    moveTo(last && fits(onward(turned, 1)) ? onward(turned, 1) : turned);
    setLast(last && turned);
  }

  /** @param {string} letters */
  function type(letters) {
    let [board, at, before] = [grid, cursor, last];
    for (const letter of letters) {
      const pair = before && lower(tileAt(before, board)) + letter;
      const isAtEdge = before && !fits(onward(before, 1));
      if (before && pair && pair in values) board = withTiles(board, [[before, upper(pair)]]);
      else if (!(letter in values))
        setFault(t("{letter} is no tile in this game.", { letter: upper(letter) }));
      else if (isAtEdge)
        setFault(
          t("The board ends at {square}, so the rest was left out.", { square: nameOf(at) }),
        );
      else {
        const old = lower(tileAt(at, board));
        if (old && !old.startsWith(letter))
          setFault(
            t("{letter} replaced the {old} at {square}.", {
              letter: upper(letter),
              old: upper(old),
              square: nameOf(at),
            }),
          );
        // Typing a word through a blank leaves it a blank.
        if (old === letter) passed.current.add(nameOf(at));
        else {
          passed.current.delete(nameOf(at));
          board = withTiles(board, [[at, upper(letter)]]);
        }
        before = at;
        if (fits(onward(at, 1))) at = onward(at, 1);
      }
    }
    setCursor(at);
    setLast(before);
    if (board !== grid) onChange(board);
  }

  function erase() {
    const isToErase = (/** @type {Place} */ each) =>
      tileAt(each) && !passed.current.has(nameOf(each));
    const place = last ?? (isToErase(cursor) ? cursor : onward(cursor, -1));
    if (!fits(place)) return;
    moveTo(place);
    if (isToErase(place)) onChange(withTiles(grid, [[place, ""]]));
  }

  const marked = last ?? cursor;
  /** The tile that Blank acts on. There is none while the cursor is out of sight. */
  const markedTile = isTyping ? tileAt(marked) : "";
  function toggleBlank() {
    const other = isBlank(markedTile) ? upper(markedTile) : lower(markedTile);
    if (markedTile) onChange(withTiles(grid, [[marked, other]]));
  }

  /** @param {InputEvent} event */
  function typed({ currentTarget }) {
    const input = /** @type {HTMLInputElement} */ (currentTarget);
    const text = input.value;
    input.value = FILLER;
    if (!text) erase();
    else if (text.includes("?")) toggleBlank();
    else if (text.replace(FILLER, "") === " ") turn();
    else type(tilesIn(text));
  }

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const [down, right] = ARROWS[event.key] ?? [];
    if (event.key in ARROWS)
      startAt({ ...cursor, row: cursor.row + down, column: cursor.column + right });
    else if (event.key === "Backspace") erase();
    else if (event.key === "Delete") onChange(withTiles(grid, [[cursor, ""]]));
    else if (event.key === "Enter") document.getElementsByName("letters")[0].focus();
    else return;
    event.preventDefault();
  }

  /** A second tap on a square turns the cursor. @param {{row: number, column: number}} square */
  function tap(square) {
    const isHere = isTyping && nameOf(square) === nameOf(cursor);
    startAt({ ...square, down: cursor.down !== isHere });
  }

  /** The cursor stays while the focus is on something that acts on it. @param {FocusEvent} event */
  function leave({ relatedTarget }) {
    if (!(relatedTarget instanceof Element && relatedTarget.matches(".typist, .at-cursor")))
      setTyping(false);
  }

  return html`
    <${BoardFrame} layout=${layout}>
      <${Squares} ...${{ grid, layout }} ...${isTyping ? { cursor } : { preview, ahead }} onTap=${tap} />
      <input class="typist" type="text" aria-label=${t("Type on the board")} aria-describedby="board-keys"
        ref=${field}
        style=${{ "--row": cursor.row }} value=${FILLER} autocomplete="off" autocapitalize="characters" enterkeyhint="next"
        onInput=${typed} onKeyDown=${pressed} onFocus=${() => setTyping(true)} onBlur=${leave} />
      <p class="unseen" aria-live="polite">${isTyping && `${describe(grid, layout, cursor)}, ${cursor.down ? t("down") : t("across")}`}</p>
      <div class="board-tools">
        <button type="button" class="at-cursor" onMouseDown=${keepFocus} onBlur=${leave} onClick=${turn}>${cursor.down ? `↓ ${tAs("a short button", "Down")}` : `→ ${tAs("a short button", "Across")}`}</button>
        <button type="button" class="at-cursor" onMouseDown=${keepFocus} onBlur=${leave} onClick=${toggleBlank}
          aria-disabled=${!markedTile} aria-pressed=${isBlank(markedTile)}>${tAs("a tile", "Blank")}</button>
        ${children}
      </div>
      ${fault && isTyping && html`<p class="error" role="alert">${fault}</p>`}
    <//>`;
}
