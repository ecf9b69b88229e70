// The Grid panel: its size, its symmetry, and its counts.

import { html } from "../../html.js";
import { Menu } from "../../parts/fields.js";
import { keysHint } from "../../parts/grid/editor.js";
import { BLOCK, EMPTY, FEWEST_A_SIDE, MOST_A_SIDE } from "../../parts/grid/model.js";

const SYMMETRIES = [
  ["half-turn", "Half a turn, as in the papers"],
  ["left-right", "Left and right"],
  ["top-bottom", "Top and bottom"],
  ["none", "None"],
];
const SIDES = Array.from({ length: MOST_A_SIDE - FEWEST_A_SIDE + 1 }, (_, at) =>
  Array(2).fill(String(FEWEST_A_SIDE + at)),
);

/** A menu for a value that is not in the address. @param {{label: string, value: string | number, options: string[][], onChoose(value: string): void}} props */
export function Choice({ label, value, options, onChoose }) {
  const form = {
    query: new URLSearchParams({ choice: String(value) }),
    change: (/** @type {{choice: string}} */ { choice }) => onChoose(choice),
  };
  return html`<${Menu} name="choice" ...${{ form, label, options }} />`;
}

/** @param {{height: number, width: number, onSize(height: number, width: number): void}} props */
export const Size = ({ height, width, onSize }) => html`
  <${Choice} label="Rows" value=${height} options=${SIDES} onChoose=${(/** @type {string} */ to) => onSize(Number(to), width)} />
  <${Choice} label="Columns" value=${width} options=${SIDES} onChoose=${(/** @type {string} */ to) => onSize(height, Number(to))} />`;

/** @param {{desk: import("./desk.js").Desk}} props */
export function Shaping({ desk: { crossword, grid, entries, change } }) {
  /** @param {number} height @param {number} width */
  const resize = (height, width) =>
    change(({ rows, circles }) => ({
      rows: Array.from({ length: height }, (_, at) =>
        (rows[at] ?? "").padEnd(width, EMPTY).slice(0, width),
      ),
      circles: circles.filter(([row, column]) => row <= height && column <= width),
    }));
  const clear = () =>
    change(({ rows }) => ({ rows: rows.map((row) => row.replace(/[^#]/g, EMPTY)) }));
  const blocks = grid.squares.filter((holds) => holds === BLOCK).length;
  const lengths = entries.map(({ word }) => word.length);
  const mean = lengths.reduce((sum, length) => sum + length, 0) / (lengths.length || 1);
  const counts = [
    ["Slots", entries.length],
    ["Slots of three letters", lengths.filter((length) => length === 3).length],
    ["Mean length", mean.toFixed(2)],
    ["Blocks", `${blocks} (${Math.round((100 * blocks) / grid.squares.length)}%)`],
  ];
  return html`
    <div class="fields">
      <${Choice} label="Symmetry of blocks" value=${crossword.symmetry} options=${SYMMETRIES}
        onChoose=${(/** @type {typeof crossword.symmetry} */ symmetry) => change(() => ({ symmetry }))} />
      <div class="pair"><${Size} height=${grid.height} width=${grid.width} onSize=${resize} /></div>
      <table class="figures">
        ${counts.map(([name, count]) => html`<tr><th scope="row">${name}</th><td>${count}</td></tr>`)}
      </table>
    </div>
    <div class="row"><button type="button" onClick=${clear}>Clear all letters</button></div>
    <p class="hint">${keysHint(true)} Ctrl+Z undoes.</p>`;
}
