// A game's settings, for one board or several.

import { html } from "../../html.js";
import { choiceIn, Menu } from "../../parts/fields.js";
import { listingParams } from "../../parts/filters.js";
import { t, tAs } from "../../translation.js";

/** @typedef {import("../../parts/fields.js").Form} Form */

export const fieldLabels = () => ({
  rows: t("The game"),
  length: t("Length"),
  exclude: t("A refused word"),
});
export const lengthChoices = () =>
  ["5", "4", "6", "7", "8"].map((length) => [
    length,
    t("{count, plural, one {# letter} other {# letters}}", { count: length }),
  ]);
const guessLevelChoices = () => [
  ["", t("Any word")],
  ["familiar", t("Familiar words")],
  ["common", t("Common words")],
];
export const metricChoices = () => [
  ["turns", tAs("expected", "Turns")],
  ["remaining", t("Words left")],
  ["entropy", t("Bits")],
  ["worst", t("Worst case")],
];
const BOARDS = ["1", "2", "3", "4", "5", "6", "7", "8"].map((count) => [count, count]);
/** @type {Record<string, string>} */
const GAMES = { 2: "Dordle", 4: "Quordle", 8: "Octordle" };

/** As many as the first row has colours for, or else as were chosen. @param {URLSearchParams} query */
export function boardsIn(query) {
  const inRow = Math.min(query.get("rows")?.split("/").length ?? 1, BOARDS.length);
  return inRow > 1 ? inRow : Number(choiceIn(query, "boards", BOARDS));
}

/** The parameters that advice and a review share. @param {URLSearchParams} query */
export function rulesIn(query) {
  const { offset: _, ...filters } = listingParams(query);
  return {
    ...filters,
    exclude: query.getAll("exclude"),
    hard: query.has("hard") || null,
    strict: query.has("strict") || null,
    guess_level: choiceIn(query, "guess_level", guessLevelChoices()),
  };
}

/** @param {{form: Form}} props */
export function BoardsMenu({ form }) {
  const options = BOARDS.map(([count]) => [
    count,
    GAMES[count] ? `${count}: ${GAMES[count]}` : count,
  ]);
  // These belong to one kind of game, and would stay on unseen in another.
  const dropped = { hard: null, strict: null, turns: null, answer: null };
  /** @type {Form["change"]} */
  const change = (changes) => form.change({ ...changes, ...dropped }, true);
  return html`<${Menu} form=${{ ...form, change }} name="boards" label=${t("Boards")} options=${options} />`;
}

/** @param {{form: Form, isNew: boolean}} props */
export const AdviceMenus = ({ form, isNew }) => html`
  ${isNew && html`<${Menu} form=${form} name="length" label=${t("Length")} options=${lengthChoices()} />`}
  <${Menu} form=${form} name="metric" label=${t("Rank by")} options=${metricChoices()} />
  <${Menu} form=${form} name="guess_level" label=${t("Suggest")} options=${guessLevelChoices()} />`;
