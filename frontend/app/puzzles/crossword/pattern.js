import { Lexicon, useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { Example } from "../../parts/example.js";
import { Field, Fields } from "../../parts/fields.js";
import { Filters, listingParams } from "../../parts/filters.js";
import { patternHint, patternIn } from "../../parts/pattern.js";
import { Listing } from "../../parts/words.js";
import { linkBack } from "../../route.js";
import { t } from "../../translation.js";
import { useContext } from "../../vendor/hooks.js";

/** @param {import("../../route.js").ViewProps} props */
export default function Pattern({ query, change }) {
  const pattern = patternIn(query);
  const answer = useAnswer("match", pattern ? { pattern, ...listingParams(query) } : null);
  const form = { query, change, problem: answer.problem };
  const example = html`
    <${Example} form=${form} label=${t("Try {example}", { example: "b?n?n?" })} examples=${{ any: { pattern: "b?n?n?" } }}>
      ${t("Game words that fit a pattern, with no names or phrases.")}
    <//>`;
  return html`
    <div class="split">
      <${Fields}>
        <${Field} form=${form} name="pattern" label=${t("Pattern")} large hint=${patternHint()} />
        <p class="hint">${t("Game words only.")} <a href=${linkBack("crossword", useContext(Lexicon))}>${t("Use a clue, names and phrases")}</a></p>
        <${Filters} form=${form} />
      <//>
      <${Listing} form=${form} answer=${answer} empty=${!pattern && example}
        advice=${t("No word fits. Check the length, or put ? for a letter that may be wrong.")} />
    </div>`;
}
