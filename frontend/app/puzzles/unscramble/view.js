import { alphabet, upper } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { Example } from "../../parts/example.js";
import { choiceIn, Field, Fields, Menu, numberIn, Switch } from "../../parts/fields.js";
import { Filters, listingParams } from "../../parts/filters.js";
import { gameTitle } from "../../parts/game-titles.js";
import { patternIn } from "../../parts/pattern.js";
import { byLength, Listing } from "../../parts/words.js";
import { release } from "../../release.js";
import { t, tAs } from "../../translation.js";

/** @typedef {import("../../results.js").RackWord} Word */

const sortChoices = () => [
  ["length", tAs("an order", "Longest")],
  ...(alphabet.isBuiltIn ? [["score", t("Top score")]] : []),
  ["likely", t("Likeliest")],
  ["alphabetical", t("A to Z")],
];
const IN_THE_OPEN = ["sort", "pattern"];
/** @type {Record<string, (word: Word) => string>} */
const HEADINGS = {
  length: byLength,
  score: ({ score }) => t("{count, plural, one {# point} other {# points}}", { count: score }),
  likely: ({ grade }) =>
    t(
      "{grade, select, common {common} familiar {familiar} uncommon {uncommon} rare {rare} obscure {obscure} other {Words}}",
      { grade: String(grade) },
    ),
  alphabetical: ({ word }) => upper(word[0]),
};
const FILTERS = [
  "through",
  "pattern",
  "with_letters",
  "without_letters",
  "min_length",
  "max_length",
  "reuse",
];

/** The games that a language has. Spanish Scrabble's real tiles are "fise". @param {string} language */
function tileSets(language) {
  if (!alphabet.isBuiltIn) return [["", ""]];
  const games = Object.entries(release.games).filter(([, { values }]) => language in values);
  const sets = games.map(([name]) => [name === "scrabble" ? "" : name, gameTitle(name)]);
  const tiles = Object.keys(release.games.scrabble.values[language]);
  return tiles.some((tile) => tile.length > 1)
    ? [["", t("A tile for each letter")], ["fise", gameTitle("scrabble")], ...sets.slice(1)]
    : sets;
}

/** @param {import("../../route.js").ViewProps} props */
export default function Unscramble({ query, language, change }) {
  const tiles = tileSets(language);
  const letters = query.get("letters")?.trim();
  const sort = choiceIn(query, "sort", sortChoices());
  const params = {
    letters,
    sort,
    through: query.get("through"),
    pattern: patternIn(query),
    with_letters: query.get("with_letters"),
    without_letters: query.get("without_letters"),
    min_length: numberIn(query.get("min_length")),
    max_length: numberIn(query.get("max_length")),
    tiles: choiceIn(query, "tiles", tiles),
    reuse: query.has("reuse") || null,
    ...listingParams(query),
  };
  const answer = useAnswer("words", letters ? params : null);
  const filters = FILTERS.filter((name) => !IN_THE_OPEN.includes(name));
  const narrowing = FILTERS.filter((name) => IN_THE_OPEN.includes(name));
  const form = { query, change, problem: answer.problem, filters, narrowing };
  const settings = Object.entries({
    sort: html`<${Menu} form=${form} name="sort" label=${t("Order")} options=${sortChoices()} />`,
    through: html`<${Field} form=${form} name="through" label=${t("On the board")} placeholder=${t("Letters to use")} />`,
    tiles:
      alphabet.isBuiltIn &&
      html`<${Menu} form=${form} name="tiles" label=${t("Tile values")} options=${tiles} />`,
    pattern: html`<${Field} form=${form} name="pattern" label=${t("Pattern")} placeholder="??z*" />`,
    with_letters: html`<${Field} form=${form} name="with_letters" label=${t("With")} />`,
    without_letters: html`<${Field} form=${form} name="without_letters" label=${t("Without")} />`,
    min_length: html`<${Field} form=${form} name="min_length" label=${t("Shortest")} inputmode="numeric" />`,
    max_length: html`<${Field} form=${form} name="max_length" label=${t("Longest")} inputmode="numeric" />`,
    reuse: html`<${Switch} form=${form} name="reuse" label=${t("Reuse letters")} />`,
  });
  const those = (/** @type {boolean} */ inTheOpen) =>
    settings.filter(([name]) => IN_THE_OPEN.includes(name) === inTheOpen).map(([, field]) => field);
  const hint = letters?.includes(".")
    ? t("Dots are ignored. Type ? for a blank.")
    : t("Type ? for a blank.");
  return html`
    <div class="split">
      <${Fields}>
        <${Field} form=${form} name="letters" label=${t("Letters")} large hint=${hint} />
        <div class="pair">${those(true)}</div>
        <${Filters} form=${form}>${those(false)}<//>
      <//>
      <${Listing}
        form=${form} answer=${answer} ranked=${sort !== "alphabetical"} group=${HEADINGS[sort]}
        advice=${t("These letters make no word. Add a letter, or ? for a blank.")}
        empty=${!letters && html`<${Example} form=${form} label=${t("Try a rack")} examples=${{ any: { letters: "retain?" } }}>${t("Every word in a heap of letters, the longest first.")}<//>`}
      />
    </div>`;
}
