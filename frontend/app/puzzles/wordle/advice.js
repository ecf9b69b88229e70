// The advice on a Wordle: the guess to play, the others, and the words that it may be.

import { alphabet } from "../../alphabet.js";
import { html } from "../../html.js";
import { isRare, WordText } from "../../parts/word-text.js";
import { numeral, t, tAs } from "../../translation.js";
import { metricChoices } from "./settings.js";

/** @typedef {import("../../results.js").Suggestion} Suggestion */
/** @typedef {{play(word: string): void, strike(word: string): void}} Actions */

export const SUGGESTED = 5;

/** @param {{best: Suggestion} & Actions} props */
export const BestGuess = ({ best: { word, possible }, play, strike }) => html`
  <p class="row best-guess">
    ${tAs("before the best guess", "Play")} <button type="button" class="primary" aria-label=${t("Play {word}", { word })} onClick=${() => play(word)}><${WordText}>${word}<//></button>
    ${possible && html`<small>${t("may win")}</small>`}
    <button type="button" class="quiet" aria-label=${t("Refused? Strike out {word}", { word })} onClick=${() => strike(word)}>${t("Refused?")}</button>
  </p>`;

/** @param {{suggestions: Suggestion[], metric: string} & Actions} props */
export function Suggestions({ suggestions, metric, play, strike }) {
  const byCost = metric === "turns";
  const heading = metricChoices().find(([name]) => name === metric)?.[1];
  const figure = (/** @type {Suggestion} */ each) =>
    numeral(Number(each[/** @type {keyof Suggestion} */ (metric)]), metric === "worst" ? 0 : 2);
  return html`
    <table class="figures suggestions">
      <thead><tr><th>${t("Other guesses")}</th>${byCost && html`<th>${t("Cost")}</th>`}<th>${heading}</th><th>${t("Refused?")}</th></tr></thead>
      <tbody>
        ${suggestions.map(
          (each) => html`
            <tr>
              <th scope="row">
                <button type="button" aria-label=${t("Play {word}", { word: each.word })}
                  onClick=${() => play(each.word)} lang=${alphabet.lang}>${each.word}</button>
                ${each.possible && html` <small>${t("may win")}</small>`}
              </th>
              ${byCost && html`<td>${each.cost !== null && numeral(each.cost, 2)}</td>`}<td>${figure(each)}</td>
              <td>
                <button type="button" class="quiet remove" aria-label=${t("Strike out {word}", { word: each.word })}
                  onClick=${() => strike(each.word)} />
              </td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${byCost && html`<p class="hint">${t("Cost is the turns expected, plus some for a risk of losing or an odd word.")}</p>`}`;
}

/** @param {{words: import("../../results.js").WordleAdvice["words"], play: Actions["play"]}} props */
export function PossibleAnswers({ words, play }) {
  return html`
    <ul class="words">
      ${words.map(
        (each) => html`
          <li>
            <button type="button" class=${isRare(each) ? "word rare" : "word"} onClick=${() => play(each.word)}>
              <${WordText}>${each.word}<//> <small>${t("{percent}%", { percent: each.chance < 0.005 ? "<1" : Math.round(100 * each.chance) })}</small>
            </button>
          </li>`,
      )}
    </ul>`;
}

/** The words that the game refused, each of which a tap allows again. @param {{form: import("../../parts/fields.js").Form}} props */
export function Refused({ form: { query, change } }) {
  const exclude = query.getAll("exclude");
  if (!exclude.length) return null;
  return html`<p class="row">${t("Refused:")} ${exclude.map(
    (word) => html`
      <button type="button" aria-label=${t("Allow {word}", { word })}
        onClick=${() => change({ exclude: exclude.filter((each) => each !== word) }, true)}
      ><s>${word}</s></button>`,
  )}</p>`;
}
