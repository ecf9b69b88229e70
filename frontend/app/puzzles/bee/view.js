import { tilesIn } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { WORDS } from "../../parts/counts.js";
import { Example } from "../../parts/example.js";
import { Field, Fields, numberIn } from "../../parts/fields.js";
import { Filters, listingParams, offsetIn } from "../../parts/filters.js";
import { Results } from "../../parts/results.js";
import { Words } from "../../parts/words.js";
import { t } from "../../translation.js";
import { Hints } from "./hints.js";
import { Hive } from "./hive.js";

/** @typedef {import("../../results.js").BeeWord} BeeWord */

const FEWEST_LETTERS = 3; // Anything shorter is half typed.
const HIVES_AS_EXAMPLES = {
  en: "vtacily",
  nb: "vinterd",
  de: "garteni",
  fr: "maisonr",
  es: "caminor",
  sv: "vinterd",
  da: "vinterd",
  nl: "dertigs",
  it: "cartone",
  pt: "caminho",
  pl: "rodzina",
};
const EXAMPLES = Object.fromEntries(
  Object.entries(HIVES_AS_EXAMPLES).map(([language, letters]) => [
    language,
    { letters, answers: null },
  ]),
);

/** @param {{words: BeeWord[], isFirstPage: boolean}} props */
function Answers({ words, isFirstPage }) {
  const lead = isFirstPage && words[0]?.pangram && words[0].likely;
  const heading = (/** @type {BeeWord} */ { likely, pangram }) =>
    !likely ? t("Unlikely to be accepted") : pangram ? t("More pangrams") : t("Likely words");
  // A word's chip prints its `score`.
  const scored = words.map((word) => ({ ...word, score: word.points }));
  return html`
    <${Words} words=${scored} lead=${lead} group=${heading} />
    <p class="hint">${t("The number after a word is its points.")}</p>`;
}

/** @param {import("../../route.js").ViewProps} props */
export default function Bee({ query, change }) {
  const letters = query.get("letters")?.trim() ?? "";
  const params = {
    letters,
    min_length: numberIn(query.get("min_length")),
    ...listingParams(query),
  };
  const answer = useAnswer("bee", letters.length >= FEWEST_LETTERS ? params : null);
  const { result, problem } = answer;
  const form = { query, change, problem, filters: ["min_length"] };
  const isRevealed = query.has("answers");
  /** Another hive starts with its answers covered. @param {string} other @param {boolean} [step] */
  const setLetters = (other, step) => change({ letters: other, answers: null }, step);
  const flip = () => change({ answers: isRevealed ? null : "1" }, true);
  const example = html`
    <${Example} form=${form} label=${t("Try a hive")} examples=${EXAMPLES}>
      ${t("Hints for a Spelling Bee, and its answers when you ask.")}
    <//>`;
  return html`
    <div class="split bee">
      <${Fields}>
        <div class="beside-hive">
          <${Field} form=${form} name="letters" label=${t("Letters")} large onInput=${setLetters}
            hint=${t("Type the centre letter first, or tap it in the hive.")} />
          <${Hive} tiles=${tilesIn(letters)} onChange=${(/** @type {string} */ other) => setLetters(other, true)} />
        </div>
        <${Filters} form=${form}>
          <${Field} form=${form} name="min_length" label=${t("Shortest word")} placeholder="4" inputmode="numeric" />
        <//>
      <//>
      <${Results} form=${form} answer=${answer} counts=${WORDS} paged=${isRevealed} empty=${!letters && example}
        summary=${result?.total ? t("{likely, plural, one {# likely word} other {# likely words}}, of {total, number} in all", { likely: result.likely.total, total: result.total }) : ""}
        advice=${t("These letters make no word. Check them, and which is in the centre.")}>
        ${
          result &&
          result.total > 0 &&
          html`
            <div class="toolbar">
              <p>${t("{count, plural, one {# pangram} other {# pangrams}}", { count: result.likely.pangrams })} · ${t("{count, plural, one {# point} other {# points}}", { count: result.likely.points })}</p>
              <button type="button" class=${isRevealed ? "" : "primary"} onClick=${flip}>${isRevealed ? t("Hide answers") : t("Show answers")}</button>
            </div>
            ${isRevealed ? html`<${Answers} words=${result.words} isFirstPage=${!offsetIn(query)} />` : html`<${Hints} hints=${result.hints} />`}`
        }
      <//>
    </div>`;
}
