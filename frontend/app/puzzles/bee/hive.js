// The hive: one letter in the centre, and the others in a ring. A tap makes a letter the centre.

import { alphabet } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";

const [USUAL_LETTERS, MOST_LETTERS] = [7, 9];
const WIDE_RING = 1.45; // Its radius, in cells, when there are too many letters for a honeycomb.

/** @param {{tiles: string, onChange(tiles: string): void}} props The centre is the first of `tiles`. */
export function Hive({ tiles, onChange }) {
  const typed = [...new Set(tiles)];
  const letters = typed.length > MOST_LETTERS ? [] : typed;
  const cells = Math.max(letters.length, USUAL_LETTERS);
  const radius = cells > USUAL_LETTERS ? WIDE_RING : 1;
  /** Cell 0 is the centre, and the rest go clockwise from the top. @param {number} cell */
  function placeOf(cell) {
    const angle = (2 * Math.PI * (cell - 1)) / (cells - 1);
    const distance = cell ? radius : 0;
    const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((each) => (distance * each).toFixed(3));
    return { "--x": x, "--y": y };
  }
  /** It changes places with the centre, so no other letter moves. @param {string} letter */
  const centre = (letter) =>
    onChange(letters.with(letters.indexOf(letter), letters[0]).with(0, letter).join(""));
  const empty = Array.from({ length: cells - letters.length }, (_, at) => letters.length + at);
  // The buttons stay in alphabetical order, since one that was moved would lose the focus.
  return html`
    <div class="hive" lang=${alphabet.lang} role="group" aria-label=${t("The centre letter")} style=${{ "--radius-in-cells": radius }}>
      ${letters.toSorted().map(
        (letter) => html`
          <button type="button" key=${letter} aria-pressed=${letter === letters[0]}
            style=${placeOf(letters.indexOf(letter))} onClick=${() => letter === letters[0] || centre(letter)}
          >${letter}</button>`,
      )}
      ${empty.map((cell) => html`<span class=${cell ? "" : "centre"} style=${placeOf(cell)} />`)}
    </div>`;
}
