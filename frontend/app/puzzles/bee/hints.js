// How many likely words have each first letter and each length. The letters go across, since
// there are at most nine of them, and so they fit a phone.

import { upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";

/** @typedef {import("../../results.js").BeeHint} Hint */

/** @param {{hints: Hint[]}} props */
export function Hints({ hints }) {
  const likely = hints.filter((hint) => hint.likely > 0);
  if (!likely.length)
    return html`<p class="note">${t("A daily puzzle is unlikely to accept any of these words.")}</p>`;
  const letters = [...new Set(likely.map(({ letter }) => letter))];
  const lengths = [...new Set(likely.map(({ length }) => length))].sort((a, b) => a - b);
  /** @param {Hint[]} some */
  const sum = (some) => some.reduce((total, hint) => total + hint.likely, 0);
  /** @param {string} heading @param {Hint[]} some */
  const row = (heading, some) => html`
    <tr>
      <th scope="row">${heading}</th>
      ${letters.map((letter) => html`<td>${sum(some.filter((hint) => hint.letter === letter)) || "–"}</td>`)}
      <td>${sum(some)}</td>
    </tr>`;
  const ofLength = (/** @type {number} */ length) =>
    likely.filter((hint) => hint.length === length);
  return html`
    <div class="hint-grid" role="group" aria-label=${t("Hints")} tabindex="0">
      <table class="figures" style=${{ "--letters": letters.length }}>
        <caption class="hint">${t("Words that a daily puzzle is likely to accept, by first letter and length.")}</caption>
        <thead>
          <tr>${[t("Length"), ...letters.map((each) => upper(each)), t("All")].map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
        </thead>
        <tbody>${lengths.map((length) => row(String(length), ofLength(length)))}</tbody>
        <tfoot>${row(t("All"), likely)}</tfoot>
      </table>
    </div>`;
}
