import { useAnswer } from "../answer.js";
import { html } from "../html.js";
import { Field, Fields } from "../parts/fields.js";
import { Filters, listingParams } from "../parts/filters.js";
import { Example, Listing } from "../parts/results.js";

/** @param {import("../route.js").ViewProps} props */
export function Countdown({ query, change }) {
  const letters = query.get("letters")?.trim();
  const answer = useAnswer(
    "countdown",
    letters ? { letters, ...listingParams(query, "uk") } : null,
  );
  const form = { query, change, problem: answer.problem };
  const example = html`
    <${Example} form=${form} label="OEIANTRSC" changes=${{ letters: "oeiantrsc" }}>
      The longest words in a letters round.
    <//>`;
  return html`
    <${Fields}>
      <${Field} form=${form} name="letters" label="The nine letters" large />
      <${Filters} form=${form} dialect="uk" />
    <//>
    <${Listing} form=${form} answer=${answer} empty=${!letters && example} />`;
}
