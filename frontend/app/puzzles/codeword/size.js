// The menus for a codeword's rows and columns.

import { html } from "../../html.js";
import { MOST_A_SIDE } from "../../parts/grid/model.js";
import { t } from "../../translation.js";

const LENGTHS = Array.from({ length: MOST_A_SIDE }, (_, each) => each + 1);

/** @param {string} label @param {number} value @param {(length: number) => void} onChoose */
const menu = (label, value, onChoose) => html`
  <select class="side" aria-label=${label} title=${label} value=${value}
    onChange=${(/** @type {Event} */ event) => onChoose(Number(/** @type {HTMLSelectElement} */ (event.currentTarget).value))}>
    ${LENGTHS.map((each) => html`<option value=${each}>${each}</option>`)}
  </select>`;

/** @param {{height: number, width: number, onChoose(height: number, width: number): void}} props */
export const Size = ({ height, width, onChoose }) => html`
  ${menu(t("Rows"), height, (rows) => onChoose(rows, width))}
  <span aria-hidden="true">×</span>
  ${menu(t("Columns"), width, (columns) => onChoose(height, columns))}`;
