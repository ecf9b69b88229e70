import { html } from "../html.js";
import { ClueRow } from "../parts/clue.js";
import { Fields } from "../parts/fields.js";
import { Filters } from "../parts/filters.js";
import { Example } from "../parts/results.js";

const USUAL_CLUES = 4;
const MOST_CLUES = 12;
const EXAMPLE = { clues: ["purep", "gynta", "dizcoa", "sicafo"] };

/** @param {import("../route.js").ViewProps} props */
export function Jumble({ query, change }) {
  const clues = query.getAll("clues").slice(0, MOST_CLUES);
  const form = { query, change };
  const rows = Math.min(MOST_CLUES, Math.max(USUAL_CLUES, clues.length + 1));

  /** @param {number} at @param {string[]} typed */
  function put(at, ...typed) {
    const all = Array.from({ length: rows }, (_, row) => clues[row] ?? "");
    all.splice(at, typed.length, ...typed);
    change({ clues: all.slice(0, all.findLastIndex(Boolean) + 1) });
  }

  return html`
    <${Fields}>
      <ol class="clues">
        ${Array.from(
          { length: rows },
          (_, at) => html`
            <${ClueRow} number=${at + 1} typed=${clues[at] ?? ""} query=${query} put=${put.bind(null, at)} />`,
        )}
      </ol>
      <${Filters} form=${form} />
    <//>
    ${
      !clues.length &&
      html`
        <${Example} form=${form} label="a Jumble" changes=${EXAMPLE}>
          Type each scrambled word as the paper prints it.
        <//>`
    }`;
}
