import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { Example } from "../../parts/example.js";
import { Field, Fields, numberIn } from "../../parts/fields.js";
import { Filters, listingParams, offsetIn } from "../../parts/filters.js";
import { define } from "../../parts/meaning.js";
import { patternIn } from "../../parts/pattern.js";
import { focusResults, Results } from "../../parts/results.js";
import { shapeIn } from "../../parts/shape.js";
import { WordText } from "../../parts/word-text.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { PHRASES } from "./counts.js";
import { forText, LISTS, PinField, Pinned, sortedInto } from "./pins.js";

const PAGE_SIZE = 30;
const FILTERS = ["shape", "pattern", "max_words", "min_length"];
const fieldLabels = () => ({ include: t("What you pinned"), exclude: t("What you banned") });
const TAPS = [
  ...LISTS,
  {
    name: "",
    verb: () => t("Define"),
    doTo: (/** @type {string} */ word) => t("Define {word}", { word }),
  },
];
const EXAMPLES = {
  en: { text: "dormitory" },
  nb: { text: "Stavanger" },
  de: { text: "Kartenspiel" },
  fr: { text: "guérison" },
  es: { text: "nacionalista" },
  sv: { text: "Karlstad" },
  da: { text: "Danmark" },
  nl: { text: "Amsterdam" },
  it: { text: "bibliotecario" },
  pt: { text: "Iracema" },
  pl: { text: "Katowice" },
};

/** @param {import("../../route.js").ViewProps} props */
export default function Phrases({ query, change }) {
  const [tapping, setTapping] = useState(TAPS[0]);
  const text = query.get("text")?.trim();
  const params = {
    text,
    shape: shapeIn(query),
    pattern: patternIn(query),
    max_words: numberIn(query.get("max_words")),
    min_length: numberIn(query.get("min_length")),
    include: query.getAll("include"),
    exclude: query.getAll("exclude"),
    limit: PAGE_SIZE,
    ...listingParams(query),
  };
  const answer = useAnswer("phrases", text ? params : null, true);
  const form = { query, change, problem: answer.problem, filters: FILTERS };
  const { phrases = [], left = "" } = answer.result ?? {};

  /** @param {string} word @param {string[]} phrase */
  function tap(word, phrase) {
    if (!tapping.name) return define(word);
    const times = (/** @type {string[]} */ words) => words.filter((each) => each === word).length;
    if (times(query.getAll(tapping.name)) < times(phrase))
      change(sortedInto(query, [word], tapping.name), true);
    focusResults();
  }

  const example = html`
    <${Example} form=${form} label=${(/** @type {{text: string}} */ { text }) => t("Try {example}", { example: text })} examples=${EXAMPLES}>
      ${t("Anagrams of a name or phrase, the best first.")}
    <//>`;
  const advice = query.has("include")
    ? t("The letters that are left make no words. Unpin a word.")
    : t("These letters make no other phrase. Try adding a word, such as a middle name.");
  return html`
    <div class="split">
      <${Fields}>
        <${Field} form=${form} name="text" label=${t("Name or phrase")} large rows=${1}
          onInput=${(/** @type {string} */ typed) => change(forText(query, typed))} />
        <${PinField} form=${form} />
        <${Pinned} form=${form} />
        <${Filters} form=${form}>
          <${Field} form=${form} name="shape" label=${t("Enumeration")} placeholder="(3,5)" />
          <${Field} form=${form} name="pattern" label=${t("Crossing letters")} placeholder="i?? c???m" />
          <${Field} form=${form} name="max_words" label=${t("Most words")} inputmode="numeric" />
          <${Field} form=${form} name="min_length" label=${t("Shortest word")} inputmode="numeric" />
        <//>
      <//>
      <${Results} form=${form} answer=${answer} counts=${PHRASES} first=${phrases[0]?.phrase}
        size=${PAGE_SIZE} empty=${!text && example} advice=${advice} labels=${fieldLabels()}>
        ${
          phrases.length > 0 &&
          html`
            <div class="row taps" role="group" aria-label=${t("What a tap on a word does")}>
              ${t("Tap a word to")} ${TAPS.map(
                (list) => html`
                  <button type="button" aria-pressed=${list === tapping} onClick=${() => setTapping(list)}
                  >${list.verb()}</button>`,
              )}
            </div>`
        }
        <p class="hint left">${query.has("include") && (left ? t("Letters left: {letters}", { letters: left }) : t("Letters left: none"))}</p>
        <ul class="phrases">
          ${phrases.map(
            ({ phrase }, rank) => html`
              <li class=${rank || offsetIn(query) ? "" : "first"}>${phrase.split(" ").map(
                (word, _, words) => html`
                  <button type="button" class="quiet" aria-label=${tapping.doTo(word)}
                    onClick=${() => tap(word, words)}><${WordText}>${word}<//></button>${" "}`,
              )}</li>`,
          )}
        </ul>
      <//>
    </div>`;
}
