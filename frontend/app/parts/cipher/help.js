// What a player can ask of a cipher's solver: one letter, a check, or the whole solution.

import { upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { t, tAs } from "../../translation.js";
import { once } from "../once.js";
import { Failure, focusResults, Notes } from "../results.js";

/** @typedef {import("./cracking.js").Cracking} Cracking */

// Notes that would tell a player, unasked, that one of their letters is wrong.
const TELLTALE = ["doubted-letter", "cut-short"];

/** The letters that each unsure symbol may be. A press pins one. @param {{cracking: Cracking}} props */
function Choices({ cracking: { shown, pin } }) {
  if (!shown?.unsure.length) return null;
  /** @param {string} symbol @param {string} letter */
  const choice = (symbol, letter) => {
    const choose = () => {
      focusResults();
      pin([[symbol, letter]], true);
    };
    const [from, to] = [upper(symbol), upper(letter)];
    return html`<button type="button" aria-label=${t("{symbol} is {letter}", { symbol: from, letter: to })} onClick=${choose}>${to}</button>`;
  };
  return html`
    <h2>${t("Unsure: choose a letter")}</h2>
    ${shown.unsure.map((symbol) => {
      const letters = new Set(shown.solutions.map(({ key }) => key[symbol]));
      return html`<p class="row choices"><b>${tAs("before the letters to choose from", "{symbol} is", { symbol: upper(symbol) })}</b>${[...letters].map((letter) => choice(symbol, letter))}</p>`;
    })}`;
}

/** @param {Cracking} cracking */
function standing({ answer, isShown, isWanted, said }) {
  if (answer.waiting && (isShown || isWanted)) return t("Solving…");
  if (said || answer.problem) return said;
  return isShown ? t("The likeliest solution.") : t("The solution is covered until you ask.");
}

/**
 * @param {{cracking: Cracking, labels?: Record<string, string>, children: unknown}} props
 *   `labels` name the parameters that have no field to show their errors.
 */
export function Help({ cracking, labels = {}, children }) {
  const { answer, form, known, isShown, want } = cracking;
  const { result, problem, waiting } = answer;
  const flip = () => form.change({ solution: isShown ? null : "1" }, true);
  return html`
    <section class="results" aria-label=${t("Results")} tabindex="-1">
      <p class="summary" role="status">${standing(cracking)}</p>
      <div class="cipher-help" role="group" aria-label=${t("Help")}>
        <button type="button" onClick=${once(() => want("hint"))}>${t("Hint")}</button>
        <button type="button" aria-disabled=${!known.size} onClick=${() => known.size && want("check")}>${t("Check")}</button>
        <button type="button" class=${isShown ? "" : "primary"} onClick=${flip}>${isShown ? t("Hide solution") : t("Show solution")}</button>
      </div>
      <${Failure} ...${{ problem, labels }} />
      ${children}
      ${result && !waiting && html`<${Notes} result=${result} except=${isShown ? [] : TELLTALE} />`}
      <${Choices} cracking=${cracking} />
    </section>`;
}
