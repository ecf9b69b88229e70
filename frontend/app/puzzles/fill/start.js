// Where a crossword is chosen: one that is kept here, a new one, or one in a file.

import { counted, html } from "../../html.js";
import { BLOCK, emptyRows, gridOf } from "../../parts/grid/model.js";
import { once } from "../../parts/once.js";
import { useTask } from "../../parts/task.js";
import { offerUndo } from "../../parts/undo.js";
import { useState } from "../../vendor/hooks.js";
import { crosswordIn } from "./files.js";
import { add, forget, keep, keptCrosswords } from "./kept.js";
import { PATTERNS } from "./patterns.js";
import { Size } from "./shaping.js";

/** @typedef {import("./kept.js").Crossword} Crossword */

/** @param {{rows: string[]}} props */
function Thumbnail({ rows }) {
  const [height, width] = [rows.length, rows[0].length];
  const blocks = rows.flatMap((row, y) =>
    [...row].map((holds, x) => (holds === BLOCK ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const lines = [
    ...Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`),
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`),
  ];
  return html`
    <svg class="thumbnail" viewBox=${`0 0 ${width} ${height}`} aria-hidden="true">
      <rect width=${width} height=${height} /><path class="lines" d=${lines.join("")} /><path d=${blocks.join("")} />
    </svg>`;
}

/** @param {string[]} rows */
const sizeOf = (rows) => `${rows[0].length} × ${rows.length}`;

/** Its title, or else its longest entry. @param {Crossword} crossword */
function nameOf({ title, rows }) {
  const grid = gridOf(rows);
  const words = grid.slots.map(grid.lettersOf).filter((word) => !word.includes("."));
  const [longest] = words.sort((one, other) => other.length - one.length);
  return title.trim() || (longest ? `Untitled, with ${longest.toUpperCase()}` : "Untitled");
}

/** @param {{onOpen(id: string): void}} props */
function Kept({ onOpen }) {
  const [, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const crosswords = keptCrosswords();
  /** @param {string} id */
  function remove(id) {
    const gone = forget(id);
    changed();
    if (gone) offerUndo(`Deleted: ${nameOf(gone)}.`, () => [keep(gone), changed()], true);
  }
  /** @param {Crossword} crossword */
  function row(crossword) {
    const { id, rows } = crossword;
    const name = nameOf(crossword);
    const squares = rows.join("").replaceAll(BLOCK, "");
    const filled = Math.floor((100 * squares.replaceAll(".", "").length) / (squares.length || 1));
    return html`
      <li key=${id}>
        <button type="button" class="bare" onClick=${() => onOpen(id)}>
          <${Thumbnail} rows=${rows} /><span>${name} <small>${sizeOf(rows)}, ${filled}% filled</small></span>
        </button>
        <button type="button" class="quiet" aria-label=${`Copy ${name}`}
          onClick=${once(() => [add({ ...crossword, title: `${name} (copy)` }), changed()])}>Copy</button>
        <button type="button" class="quiet" aria-label=${`Delete ${name}`} onClick=${once(() => remove(id))}>Delete</button>
      </li>`;
  }
  if (!crosswords.length) return null;
  return html`<h2>Your crosswords</h2><ul class="crossword-list">${crosswords.map(row)}</ul>`;
}

/** @param {{language: string, onOpen(id: string): void, children: unknown}} props */
export function Start({ language, onOpen, children }) {
  const [[height, width], setSize] = useState([15, 15]);
  const { run, outcome } = useTask();
  /** A setter's settings carry over. @param {string[]} rows */
  function begin(rows) {
    const { settings = "" } = keptCrosswords().find((each) => each.language === language) ?? {};
    onOpen(add({ language, rows, settings }));
  }
  /** @param {Event} event */
  function open({ currentTarget }) {
    const input = /** @type {HTMLInputElement} */ (currentTarget);
    const [file] = input.files ?? [];
    if (!file) return;
    run(async () => {
      const crossword = await crosswordIn(file, language).finally(() => {
        input.value = ""; // So that the same file can be chosen again.
      });
      onOpen(add(crossword));
      return "";
    });
  }
  return html`
    <div class="crossword-start">
      ${children}
      <${Kept} onOpen=${onOpen} />
      <h2>Start from a pattern</h2>
      <ul class="patterns">
        ${PATTERNS.map(
          ({ name, rows }) => html`
            <li><button type="button" onClick=${once(() => begin(rows))}>
              <${Thumbnail} rows=${rows} />${name} <small>${sizeOf(rows)}</small> <small>${counted(gridOf(rows).slots.length, "slot")}</small>
            </button></li>`,
        )}
      </ul>
      <div class="other-starts">
        <div>
          <h2>Or from an empty grid</h2>
          <div class="with-button">
            <${Size} ...${{ height, width }} onSize=${(/** @type {[number, number]} */ ...size) => setSize(size)} />
            <button type="button" class="primary" onClick=${once(() => begin(emptyRows(height, width)))}>Start</button>
          </div>
        </div>
        <div>
          <h2>Or from a file</h2>
          <label class="field file">A .puz or .ipuz file <input type="file" onChange=${open} /></label>
          ${outcome}
        </div>
      </div>
    </div>`;
}
