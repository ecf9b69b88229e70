// The list of plays. A tap shows one on the board with the words that it makes, and another lays it.

import { upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { define } from "../../parts/meaning.js";
import { isRare, WordText } from "../../parts/word-text.js";
import { t, tAs } from "../../translation.js";

/** @typedef {import("../../results.js").Move} Move */

/** @param {Move} move */
export const idOf = ({ at, word }) => `${at} ${word}`;

/** @typedef {import("../../results.js").MoveOrPass & {exchange?: string | null}} AnyMove */

/** A play's word, with its blanks underlined; or what was done instead. @param {AnyMove} move */
export function wordOf({ word, squares, blanks, exchange }) {
  if (!word) return html`<i>${exchange ? t("swap {tiles}", { tiles: exchange }) : t("pass")}</i>`;
  return squares.map((tile, at) => (blanks.includes(at + 1) ? html`<u>${tile}</u>` : tile));
}

/** @param {AnyMove} move */
export const placeOf = ({ at }) => (at ? `${at}${/^\d/.test(at) ? "→" : "↓"}` : "");

/** @param {AnyMove} move */
export function spoken({ at, word, score, leave, blanks, squares }) {
  if (!at) return t("pass");
  const way = /^\d/.test(at) ? t("across") : t("down");
  const blank = blanks.map((place) =>
    t("blank for {letters, list, and}", { letters: [upper(squares[place - 1])] }),
  );
  const kept = leave
    ? t("keeps {tiles}", { tiles: [...upper(leave)].join(" ") })
    : t("keeps nothing");
  return [
    word,
    `${at} ${way}`,
    t("{count, plural, one {# point} other {# points}}", { count: score }),
    ...blank,
    kept,
  ].join(", ");
}

/**
 * @param {{moves: Move[], chosen?: Move, onChoose(move: Move): void, onLay(move: Move): void,
 *   onStrike(word: string): void}} props
 */
export function Plays({ moves, chosen, onChoose, onLay, onStrike }) {
  /** @param {Move} move */
  const details = (move) => html`
    <div class="formed">
      ${[...new Set(move.formed)].map(
        (word) => html`
          <span>
            <${WordText} as="button" type="button" class="quiet" onClick=${() => define(word)}>${word}<//>
            <button type="button" class="bare" aria-label=${t("The game refused {word}", { word })} title=${t("The game refused this word")}
              onClick=${() => onStrike(word)}>✕</button>
          </span>`,
      )}
      <p class="hint">${t("Tap the play again to lay it. ✕ strikes out a word that the game refused.")}</p>
    </div>`;
  return html`
    <div class="play heads" aria-hidden="true"><span>${tAs("a move", "Play")}</span><span /><span>${t("Score")}</span><span>${t("Keeps")}</span><span>${t("Value")}</span></div>
    <ol class="plays">
      ${moves.map((move) => {
        const isChosen = move === chosen;
        return html`
          <li key=${idOf(move)}>
            <button type="button" class="play" aria-expanded=${isChosen}
              onClick=${() => (isChosen ? onLay(move) : onChoose(move))}>
              <small aria-hidden="true">${placeOf(move)}</small>
              <span aria-hidden="true" class=${isRare(move) ? "rare" : ""}>${wordOf(move)}</span>
              <b aria-hidden="true">${move.score}</b>
              <small aria-hidden="true">${move.leave.replace(/[[\]]/g, " ")}</small><small aria-hidden="true">${move.value}</small>
              <span class="unseen">${isChosen ? t("Lay {play}", { play: spoken(move) }) : spoken(move)}</span>
            </button>
            ${isChosen && details(move)}
          </li>`;
      })}
    </ol>`;
}
