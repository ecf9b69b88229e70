import { cased } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { WORDS } from "../../parts/counts.js";
import { Example } from "../../parts/example.js";
import { Field, Fields } from "../../parts/fields.js";
import { Filters, listingParams, offsetIn } from "../../parts/filters.js";
import { define, Senses } from "../../parts/meaning.js";
import { Results } from "../../parts/results.js";
import { isRare, WordText } from "../../parts/word-text.js";
import { t } from "../../translation.js";
import { READINGS } from "./counts.js";

const PAGE_SIZE = 20;
const EXAMPLES = {
  en: { word: "Sikology" },
  nb: { word: "Intresant" },
  de: { word: "Rytmus" },
  fr: { word: "Ortografe" },
  es: { word: "Zanaoria" },
  sv: { word: "Intresant" },
  da: { word: "Intresant" },
  nl: { word: "Onmiddelijk" },
  it: { word: "Aquisto" },
  pt: { word: "Previlégio" },
  pl: { word: "Pszyjaciel" },
};

/** @typedef {import("../../results.js").Doubt} Doubt */

/** A correction with the capitals of what was typed. @param {import("../../results.js").Word} word @param {string} typed */
const casedLike = ({ word, spellings }, typed) => cased(spellings[0] ?? word, typed);

/**
 * A text with its doubtful words marked, and buttons that put another in the place of each.
 * @param {{text: string, doubts: Doubt[], onMend(text: string): void}} props
 */
function Marked({ text, doubts, onMend }) {
  const letters = [...text];
  const part = (/** @type {number} */ from, to = letters.length) =>
    letters.slice(from, to).join("");
  const end = (/** @type {Doubt | undefined} */ doubt) =>
    doubt ? doubt.start + [...doubt.typed].length : 0;
  const choices = (/** @type {Doubt} */ doubt) =>
    doubt.suggestions.map(
      (word) => html`
        <li><button type="button" class="word" aria-label=${t("Change {typed} to {word}", { typed: doubt.typed, word })}
          onClick=${() => onMend(part(0, doubt.start) + word + part(end(doubt)))}>${word}</button></li>`,
    );
  return html`
    <${WordText} as="p" class="sentence">
      ${doubts.map((each, n) => html`${part(end(doubts[n - 1]), each.start)}<mark>${each.typed}</mark>`)}${part(end(doubts.at(-1)))}
    <//>
    ${doubts.map(
      (doubt) => html`
        <${WordText} as="h2">${doubt.typed}<//>
        ${doubt.suggestions.length ? html`<ul class="words">${choices(doubt)}</ul>` : html`<p class="note">${t("No word is near it.")}</p>`}`,
    )}`;
}

/** @param {import("../../route.js").ViewProps} props */
export default function Spell({ query, change }) {
  const word = query.get("word")?.trim() ?? "";
  const params = { word, limit: PAGE_SIZE, ...listingParams(query) };
  const answer = useAnswer("spell", word ? params : null);
  const form = { query, change, problem: answer.problem };
  const { words = [], known = false } = answer.result ?? {};
  // For a moment after a key, the result is still that of the text before it.
  const doubts = (answer.result?.doubts ?? []).filter(({ typed, start }) =>
    [...word].slice(start).join("").startsWith(typed),
  );
  const best = offsetIn(query) ? undefined : words[0];
  const isSentence = /\s/.test(word);
  const isLong = word.split(/\s+/).length > 2;
  // A hidden word is known too, but then the first is only its neighbour.
  const verdict = isSentence ? t("Each word is right.") : t("That is a word.");
  const heading = known
    ? best?.distance
      ? t("Yours is hidden. Near it is")
      : verdict
    : t("Did you mean");
  const isFlawless = isSentence && known && best?.distance === 0 && !doubts.length;
  const example = html`
    <${Example} form=${form} label=${(/** @type {{word: string}} */ { word }) => t("Try {example}", { example: word })} examples=${EXAMPLES}>
      ${t("How a word is spelled, and what it means. Spell it as it sounds, or type a whole sentence.")}
    <//>`;
  const others = words.slice(best ? 1 : 0);
  return html`
    <div class="split spell">
      <${Fields}>
        <${Field} form=${form} name="word" label=${t("Word or sentence")} rows=${2} />
        <${Filters} form=${form} />
      <//>
      <${Results} form=${form} answer=${answer} counts=${isSentence ? READINGS : WORDS} first=${best && casedLike(best, word)}
        summary=${isFlawless ? t("No corrections") : ""} size=${PAGE_SIZE} empty=${!word && example} advice=${t("No word is near that. Try spelling it as it sounds.")}>
        ${
          best &&
          html`
            <p class="hint">${heading}</p>
            <${WordText} as="p" class=${isLong ? "headword first long" : "headword first"}>${casedLike(best, word)}<//>
            ${!isSentence && html`<${Senses} word=${best.spellings[0] ?? best.word} />`}`
        }
        ${doubts.length > 0 && html`<${Marked} text=${word} doubts=${doubts} onMend=${(/** @type {string} */ text) => change({ word: text }, true)} />`}
        ${others.length > 0 && html`<h2>${t("Also near")}</h2>`}
        <${WordText} as="ul" class="words">
          ${others.map(
            (each) => html`
              <li><button type="button" class=${isRare(each) ? "word rare" : "word"} onClick=${() => define(each.spellings[0] ?? each.word)}
              >${casedLike(each, word)}</button></li>`,
          )}
        <//>
      <//>
    </div>`;
}
