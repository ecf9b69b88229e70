// Crossword scores, and a setter's own scored list on top of the chosen word list.

import { Lexicon } from "../answer.js";
import { html } from "../html.js";
import { linkBack } from "../route.js";
import { t, tAs, tagged } from "../translation.js";
import { useContext } from "../vendor/hooks.js";
import { choiceIn, Field, Menu, numberIn } from "./fields.js";
import { useLexicons } from "./lexicons.js";

const WEAK_BELOW = 40;

/** @param {{score: number | null}} entry */
export const isWeak = ({ score }) => score !== null && score < WEAK_BELOW;

/**
 * `lists` are the choices of `prefer`, and `params` what a query asks for. `isWanted` says whether
 * the user has shown an interest in scores: anyone else would take one for how well an answer fits.
 * @param {URLSearchParams} query @param {string} language
 */
export function useScoring(query, language) {
  const lexicon = useContext(Lexicon);
  const { own, imported } = useLexicons();
  const names = imported
    .filter((list) => list.language === language && list.name !== lexicon)
    .map(({ name }) => [name, name]);
  const lists = [["", tAs("no list", "None")], ...names];
  // Until the lists are known, the query is taken at its word.
  const prefer = own ? choiceIn(query, "prefer", lists) : query.get("prefer");
  const isWanted =
    prefer || query.has("min_score") || imported.some(({ name }) => name === lexicon);
  return { lists, isWanted, params: { prefer, min_score: numberIn(query.get("min_score")) } };
}

/** @param {{form: import("./fields.js").Form, lists: string[][]}} props */
export function ScoreFields({ form, lists }) {
  const lexicon = useContext(Lexicon);
  return html`
    <${Field} form=${form} name="min_score" label=${t("Lowest score")} inputmode="numeric" placeholder=${t("0 to 100")} />
    ${
      lists.length > 1
        ? html`<${Menu} form=${form} name="prefer" label=${t("Your list on top")} options=${lists} />`
        : html`<p class="hint">${tagged("50 and up is good. <a>Import a scored list</a> to use your own scores.", {}, { a: (text) => html`<a href=${linkBack("lists", lexicon)}>${text}</a>` })}</p>`
    }`;
}
