// Hints for a cryptic clue, in steps. Until the last is taken, nothing shows the answer.

import { upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { focusResults } from "../../parts/results.js";
import { crypticDevices, MarkedClue } from "../../parts/wordplay.js";
import { t, tagged } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";

/** @typedef {import("../../results.js").CrosswordWord} Answer */

export const HINTS_SETTING = "clue-hints";
const stepLabels = () => [
  t("Show the definition"),
  t("Show the device"),
  t("Show the first letter"),
  t("Show the answer"),
];

/** How many hints have been taken. Another clue starts with none. @param {string} clue */
export function useSteps(clue) {
  const [last, setLast] = useState({ clue, taken: 0 });
  const taken = last.clue === clue ? last.taken : 0;
  return {
    taken,
    areAllTaken: taken === stepLabels().length,
    take() {
      setLast({ clue, taken: taken + 1 });
      if (taken + 1 === stepLabels().length) focusResults();
    },
  };
}

/** @param {Answer} answer */
function definitionHint({ definition, devices, wordplay }) {
  if (devices.includes("double-definition")) return t("Both ends of the clue define it.");
  return definition
    ? tagged("The definition {isSure, select, true {is} other {may be}} <b>{definition}</b>.", {
        isSure: Boolean(wordplay),
        definition,
      })
    : t("The definition can't be told yet. It is nearly always at the start or the end.");
}

/** @param {Answer} answer */
function deviceHint({ devices }) {
  const named = devices.map(
    (each) => html`<div><b>${crypticDevices()[each][0]}</b>: ${crypticDevices()[each][1]}.</div>`,
  );
  return named.length ? named : t("The wordplay can't be told.");
}

/** @param {{answer: Answer, steps: ReturnType<typeof useSteps>}} props `answer` is the likeliest. */
export function Hints({ answer, steps: { taken, take } }) {
  const hints = [
    definitionHint(answer),
    deviceHint(answer),
    tagged("It {isSure, select, true {starts} other {may start}} with <b>{letter}</b>.", {
      isSure: Boolean(answer.wordplay),
      letter: upper(answer.word[0]),
    }),
  ];
  return html`
    <div class="clue-hints">
      ${!answer.wordplay && html`<p class="note">${t("No answer is explained by the wordplay, so these hints are for a guess. Crossing letters would help.")}</p>`}
      ${taken > 0 && html`<${MarkedClue} parts=${answer.parts} roles=${["definition", "indicator"].slice(0, taken)} />`}
      <div aria-live="polite">${taken > 0 && html`<ol>${hints.slice(0, taken).map((each) => html`<li>${each}</li>`)}</ol>`}</div>
      <button type="button" onClick=${take}>${stepLabels()[taken]}</button>
    </div>`;
}
