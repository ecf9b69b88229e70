// The Grid panel: its size, its symmetry, and its counts.

import { html } from "../../html.js";
import { keysHint } from "../../parts/grid/editor.js";
import { BLOCK, withoutLetters } from "../../parts/grid/model.js";
import { resized, Size, SymmetryChoice } from "../../parts/grid/shape.js";
import { numeral, t } from "../../translation.js";

/** @param {{desk: import("./desk.js").Desk}} props */
export function Shaping({ desk: { crossword, grid, entries, change } }) {
  /** @param {number} height @param {number} width */
  const resize = (height, width) =>
    change(({ rows, circles }) => ({
      rows: resized(rows, height, width),
      circles: circles.filter(([row, column]) => row <= height && column <= width),
    }));
  const clear = () => change(({ rows }) => ({ rows: withoutLetters(rows) }));
  const blocks = grid.squares.filter((holds) => holds === BLOCK).length;
  const lengths = entries.map(({ word }) => word.length);
  const mean = lengths.reduce((sum, length) => sum + length, 0) / (lengths.length || 1);
  const counts = [
    [t("Slots"), entries.length],
    [t("Slots of three letters"), lengths.filter((length) => length === 3).length],
    [t("Mean length"), numeral(mean, 2)],
    [
      t("Blocks"),
      t("{count} ({percent}%)", {
        count: blocks,
        percent: Math.round((100 * blocks) / grid.squares.length),
      }),
    ],
  ];
  return html`
    <div class="fields">
      <${SymmetryChoice} value=${crossword.symmetry}
        onChoose=${(/** @type {typeof crossword.symmetry} */ symmetry) => change(() => ({ symmetry }))} />
      <div class="pair"><${Size} height=${grid.height} width=${grid.width} onSize=${resize} /></div>
      <table class="figures">
        ${counts.map(([name, count]) => html`<tr><th scope="row">${name}</th><td>${count}</td></tr>`)}
      </table>
    </div>
    <div class="row"><button type="button" onClick=${clear}>${t("Clear all letters")}</button></div>
    <p class="hint">${keysHint(true)} ${t("Ctrl+Z undoes.")}</p>`;
}
