// Choosing a crossword: one that is kept here, or one in a file.

import { upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { once } from "../once.js";
import { useTask } from "../task.js";
import { offerUndo } from "../undo.js";
import { BLOCK, EMPTY, gridOf } from "./model.js";

/** @typedef {import("./kept.js").Crossword} Crossword */

/** @param {{rows: string[]}} props */
export function Thumbnail({ rows }) {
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
export const sizeOf = (rows) => `${rows[0].length} × ${rows.length}`;

/** Its title, or else its longest entry. @param {Crossword} crossword */
function nameOf({ title, rows }) {
  const grid = gridOf(rows);
  const words = grid.slots.map(grid.lettersOf).filter((word) => !word.includes(EMPTY));
  const [longest] = words.sort((one, other) => other.length - one.length);
  return (
    title.trim() || (longest ? t("Untitled, with {word}", { word: upper(longest) }) : t("Untitled"))
  );
}

/** @param {{kept: import("./kept.js").Kept<Crossword>, canCopy?: boolean, onOpen(id: string): void}} props */
export function KeptList({ kept, canCopy, onOpen }) {
  const [, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const crosswords = kept.all();
  /** @param {string} id */
  function remove(id) {
    const gone = kept.forget(id);
    changed();
    if (gone)
      offerUndo(
        t("Deleted: {name}.", { name: nameOf(gone) }),
        () => [kept.keep(gone), changed()],
        true,
      );
  }
  /** @param {Crossword} crossword */
  function row(crossword) {
    const { id, rows } = crossword;
    const name = nameOf(crossword);
    const squares = rows.join("").replaceAll(BLOCK, "");
    const filled = Math.floor((100 * squares.replaceAll(EMPTY, "").length) / (squares.length || 1));
    const copy = () => [kept.add({ ...crossword, title: t("{name} (copy)", { name }) }), changed()];
    return html`
      <li key=${id}>
        <button type="button" class="bare" onClick=${() => onOpen(id)}>
          <${Thumbnail} rows=${rows} /><span>${name} <small>${t("{size}, {percent}% filled", { size: sizeOf(rows), percent: filled })}</small></span>
        </button>
        ${canCopy && html`<button type="button" class="quiet" aria-label=${t("Copy {name}", { name })} onClick=${once(copy)}>${t("Copy")}</button>`}
        <button type="button" class="quiet" aria-label=${t("Delete {name}", { name })} onClick=${once(() => remove(id))}>${t("Delete")}</button>
      </li>`;
  }
  if (!crosswords.length) return null;
  return html`<h2>${t("Your crosswords")}</h2><ul class="crossword-list">${crosswords.map(row)}</ul>`;
}

/** @param {{onRead(puzzle: import("../../engine/puzzle-files.js").Puzzle, name: string): void}} props */
export function PuzzleFile({ onRead }) {
  const { run, outcome } = useTask();
  /** @param {Event} event */
  function open({ currentTarget }) {
    const input = /** @type {HTMLInputElement} */ (currentTarget);
    const [file] = input.files ?? [];
    if (!file) return;
    run(async () => {
      try {
        const { readPuzzle } = await import("../../engine/puzzle-files.js");
        onRead(await readPuzzle(file), file.name);
      } finally {
        input.value = ""; // So that the same file can be chosen again.
      }
      return "";
    });
  }
  return html`
    <label class="field file">${t("A .puz or .ipuz file")} <input type="file" onChange=${open} /></label>
    ${outcome}`;
}
