import { alphabet } from "../alphabet.js";
import { html } from "../html.js";
import { WordText } from "./word-text.js";

/**
 * Letters as tiles, which shrink to fit a line. A screen reader gets the word, not its letters.
 * @param {{word: string, blanks?: number[], lang?: string}} props `blanks` count from 1.
 */
export function Tiles({ word, blanks = [], lang }) {
  return html`
    <span class="tiles" style=${{ "--count": word.length }}>
      <${WordText} class="unseen" ...${lang && { lang }}>${word}<//>
      ${[...word].map(
        (letter, at) => html`
          <span class=${blanks.includes(at + 1) ? "tile blank" : "tile"} lang=${alphabet.lang} aria-hidden="true"
            data-letter=${letter} style=${{ "--order": at }} />`,
      )}
    </span>`;
}
