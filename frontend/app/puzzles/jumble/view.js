import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { ANSWERS } from "../../parts/counts.js";
import { Example } from "../../parts/example.js";
import { Field, Fields } from "../../parts/fields.js";
import { Filters, listingParams, offsetIn } from "../../parts/filters.js";
import { HintSwitch } from "../../parts/hint-switch.js";
import { patternIn } from "../../parts/pattern.js";
import { Results } from "../../parts/results.js";
import { shapeIn } from "../../parts/shape.js";
import { clearUndoably } from "../../parts/undo.js";
import { WordText } from "../../parts/word-text.js";
import { t } from "../../translation.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { ClueRow, circleCount, finished } from "./clue.js";
import { FinalSquares, piecesOf } from "./final.js";
import { Glimpse } from "./glimpse.js";
import { HINTS_SETTING, HintButtons, useHints } from "./hints.js";

const USUAL_CLUES = 4;
const MOST_CLUES = 12;
const SHOWN_AT_A_TIME = 12;
const ASKED_AT_A_TIME = 120;
const MOST_ASKED = 960;
const EXAMPLE = {
  clues: ["dmyud:3,4,5", "ztyiz:1,2", "utlaca:1,4,5", "ryeonr:1,3,6"],
  shape: "3 2 (and) 3 3",
};
// Each clue's own row tells of these.
const CLUE_NOTES = ["unsolved-clue", "hidden", "unknown-word"];

/** @param {import("../../route.js").ViewProps} props */
export default function Jumble({ query, change }) {
  const typed = query.getAll("clues").slice(0, MOST_CLUES);
  const clues = typed.map((each) => finished(each));
  const shape = shapeIn(query);
  const extra = query.get("extra")?.trim();
  const entered = clues.filter(Boolean);
  const puzzle = { clues: entered, shape, extra, pattern: patternIn(query) };
  // More answers lengthen the list. A second page would put its own first in the squares.
  const listed = SHOWN_AT_A_TIME + offsetIn(query);
  const limit = Math.min(MOST_ASKED, ASKED_AT_A_TIME * Math.ceil(listed / ASKED_AT_A_TIME));
  const params = { ...puzzle, ...listingParams(query), offset: null, limit };
  const asking = shape && (extra || entered.length);
  const answer = useAnswer("jumble", asking ? params : null, true);
  const problem = answer.problem?.param === "clues" ? undefined : answer.problem;
  const form = { query, change, problem, filters: ["pattern"] };

  const [best, ...others] = answer.result?.answers.slice(0, listed) ?? [];
  const pieces = piecesOf(shape);
  const unprinted = best?.phrase.split(" ").filter((_, at) => !pieces[at]?.printed) ?? [];
  const hints = useHints(query, unprinted.join(" "));
  const solutions = [...(best?.solutions ?? [])];
  const circles = entered.reduce((sum, clue) => sum + circleCount(clue), 0);
  const uncircled = entered.length > 0 && !extra && !circles;
  const squares = useRef(/** @type {HTMLElement | null} */ (null));
  const [rowsWanted, setRowsWanted] = useState(USUAL_CLUES);
  const rows = Math.max(rowsWanted, typed.length);
  const isEmpty = !entered.length && !extra;
  const hasMore = listed < Math.min(MOST_ASKED, answer.result?.total ?? 0);

  /** @param {number} at @param {string[]} texts @param {boolean} [step] */
  function put(at, texts, step) {
    const all = Array.from({ length: rows }, (_, row) => typed[row] ?? "");
    all.splice(at, texts.length, ...texts);
    change({ clues: all.slice(0, all.findLastIndex(Boolean) + 1) }, step);
  }

  function nextStep() {
    if (isEmpty) return t("Type each scrambled word.");
    if (uncircled) return t("Tap the squares that the paper circles.");
    return shape ? t("Tap a square to change its circle.") : t("Then give the answer's shape.");
  }

  const clear = () =>
    clearUndoably(form, ["clues", "shape", "extra", "pattern"], t("Puzzle cleared."));
  const addRow = html`
    <button type="button" class="quiet add" aria-label=${t("Add a clue")} onClick=${() => setRowsWanted(rows + 1)}>+ ${t("Add")}</button>`;
  const example = html`
    <${Example} form=${form} label=${t("Try a Jumble")} examples=${{ en: EXAMPLE }}>
      ${t("Solves a newspaper Jumble, down to its final pun.")}
    <//>`;
  return html`
    <div class="split jumble">
      <${Fields}>
        <div class="toolbar">
          <p>${nextStep()}</p>
          <${HintSwitch} form=${form} setting=${HINTS_SETTING} />
          <button type="button" aria-disabled=${!typed.length && !extra && !shape} onClick=${clear}>${t("Clear")}</button>
        </div>
        <ol class=${rows > USUAL_CLUES ? "clues many" : "clues"}>
          ${Array.from(
            { length: rows },
            (_, at) => html`
              <${ClueRow} number=${at + 1} typed=${typed[at] ?? ""} query=${query}
                put=${put.bind(null, at)} taken=${clues[at] && solutions.shift()}
              >${at === rows - 1 && rows < MOST_CLUES && addRow}<//>`,
          )}
        </ol>
        <div class="pair last-step">
          <${Field} form=${form} name="shape" label=${t("Answer's shape")} placeholder=${t("Lengths: 3 5")} enterkeyhint="done" />
          <${Field} form=${form} name="extra" label=${t("Circled letters")} placeholder=${t("If solved")}
            hint=${extra && circles > 0 && t("These are added to the {count, plural, one {# circle} other {# circles}} above.", { count: circles })} />
        </div>
        <${Filters} form=${form}>
          <${Field} form=${form} name="pattern" label=${t("Known letters")} placeholder="d*t" />
        <//>
      <//>
      <${Results} form=${form} answer=${{ ...answer, problem }} counts=${ANSWERS} paged=${false}
        first=${!hints.hiding && best?.phrase} except=${CLUE_NOTES}
        advice=${t("No phrase fits. Check the circles and the shape against the paper, and put a pun's length in quotes.")}
        empty=${html`
          ${isEmpty && example}
          ${!isEmpty && !shape && html`<p class="advice">${t('For the final answer, give its shape: the length of each word. Printed words go in brackets and a pun in quotes, as in 3 (and) "4".')}</p>`}
          <div ref=${squares}>${asking && pieces.length > 0 && html`<${FinalSquares} pieces=${pieces} shown=${hints.shown} />`}</div>`}
      >
        <${HintButtons} hints=${hints} label=${t("Hints for the answer")} />
        ${
          !hints.hiding &&
          others.length > 0 &&
          html`
            <h2>${t("Or perhaps")}</h2>
            <${WordText} as="ul" class="phrases">${others.map(({ phrase }) => html`<li class="plain">${phrase}</li>`)}<//>
            ${hasMore && html`<p class="row"><button type="button" onClick=${() => change({ offset: String(listed) }, false, true)}>${t("More answers")}</button></p>`}`
        }
      <//>
      ${best && !hints.hiding && html`<${Glimpse} phrase=${best.phrase} squares=${squares} />`}
    </div>`;
}
