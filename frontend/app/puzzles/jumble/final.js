// The final answer, drawn as squares.

import { alphabet } from "../../alphabet.js";
import { html } from "../../html.js";
import { TOKEN } from "../../parts/shape.js";
import { t } from "../../translation.js";

const LONGEST = 40;

/** @param {string} shape */
export function piecesOf(shape) {
  /** @type {{length: number, printed?: string, pun: boolean}[]} */
  const pieces = [];
  let pun = false;
  for (const [, printed, number] of shape.replaceAll("''", '"').matchAll(TOKEN)) {
    if (number) pieces.push({ length: Math.min(Number(number), LONGEST), pun });
    else if (printed === undefined) pun = !pun;
    for (const word of printed?.split(/[\s,?-]+/) ?? []) {
      if (/\p{L}/u.test(word)) pieces.push({ length: word.length, printed: word, pun });
    }
  }
  return pieces;
}

/**
 * @param {{pieces: ReturnType<typeof piecesOf>, shown: string}} props
 *   `shown` is as much as is known of the words that aren't printed.
 */
export function FinalSquares({ pieces, shown }) {
  const words = shown.split(" ");
  const longest = Math.max(...pieces.map(({ length }) => length));
  let order = 0;
  let filled = 0;
  return html`
    <div class="final" lang=${alphabet.lang} role="img" aria-label=${shown ? t("Final answer: {phrase}", { phrase: shown }) : t("Final answer: not shown")}
      style=${{ "--count": longest }}>
      ${pieces.map(({ length, printed, pun }) => {
        if (printed) return html`<span>${printed}</span>`;
        const word = words[filled++] ?? "";
        const squares = Array.from({ length }, (_, at) => {
          const letter = word[at];
          const style = { "--order": order++ };
          return html`
            <span class="square circled">
              ${letter && html`<span key=${letter} class="dropped" style=${style}>${letter}</span>`}
            </span>`;
        });
        return html`<span class=${pun ? "pun" : ""}><span class="squares">${squares}</span></span>`;
      })}
    </div>`;
}
