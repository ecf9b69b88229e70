// What every view shows round its results: an example, a wait, a failure, notes and pages.

import { html } from "../html.js";
import { noted, worded } from "../messages.js";
import { numeral, t, tAs } from "../translation.js";
import { useRef } from "../vendor/hooks.js";
import { offsetIn, PAGE_SIZE } from "./filters.js";
import { Nothing } from "./nothing.js";

/** @typedef {import("./fields.js").Form} Form */
/** @typedef {import("../engine/requests.js").Page} Page */
/** @typedef {import("../engine/requests.js").Result} Result */

// Notes that change how the results should be read, and so stand above them.
const URGENT = [
  "cut-short",
  "cut-to-nine",
  "too-few-circles",
  "solved",
  "unknown-word",
  "clue-corrected",
  "clue-unread",
  "likely-slip",
  "exchange",
  "stray-tiles",
  "two-tiles",
  "too-many-tiles",
  "no-pangram",
  "no-fit",
  "out-of-turns",
  "taken-as-solved",
];

/** @param {{result: Result, except?: string[], only?: string[]}} props */
export function Notes({ result, except = [], only }) {
  const notes = result.notes.filter(({ code }) => only?.includes(code) ?? !except.includes(code));
  return notes.map((note) => html`<p class="note">${noted(note)}</p>`);
}

/**
 * An error that names no field of the view. One that does stands beside that field instead.
 * @param {{problem: Form["problem"], labels?: Record<string, string>}} props
 */
export function Failure({ problem, labels = {} }) {
  const param = problem?.param ?? "";
  const field = document.querySelector(`main :is(input, textarea)[name="${CSS.escape(param)}"]`);
  if (!problem || field) return null;
  return html`<p class="error" role="alert">${worded(problem, labels[param] ?? t("That"))}</p>`;
}

/** @param {{form: Form, total: number, size: number, onTurn(): void}} props */
function Pager({ form, total, size, onTurn }) {
  const offset = offsetIn(form.query);
  if (total <= size && !offset) return null;
  const turn = (/** @type {number} */ to) => () => {
    form.change({ offset: to > 0 ? String(to) : null }, true);
    onTurn();
  };
  const last = Math.min(offset + size, total);
  return html`
    <nav class="pager" aria-label=${t("Pages")}>
      <button type="button" disabled=${!offset} onClick=${turn(Math.min(offset, total) - size)}>${t("Previous")}</button>
      <span>${offset < total && `${numeral(offset + 1)}–${numeral(last)}`}</span>
      <button type="button" disabled=${last >= total} onClick=${turn(offset + size)}>${t("Next")}</button>
    </nav>`;
}

/**
 * @param {{form: Form, answer: import("../answer.js").Answer<Result & Partial<Page>>, counts?: import("./counts.js").Counts, first?: string,
 *   empty?: unknown, size?: number, except?: string[], paged?: boolean, advice?: string,
 *   labels?: Record<string, string>, summary?: string, children: unknown}} props
 *   `counts` says how many results there are. A lone result has none, and no pages.
 *   `summary` is said in place of that count.
 *   `first` is the best result, for a screen reader; `empty` is shown until something is typed, and
 *   `advice` if nothing is found. `labels` name the parameters that have no field.
 */
export function Results({
  form,
  answer,
  counts,
  first,
  empty,
  size = PAGE_SIZE,
  except = [],
  paged = Boolean(counts),
  advice,
  labels,
  summary,
  children,
}) {
  const { result, problem, waiting, asked } = answer;
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const isCut = result?.complete === false && result.total;
  const count = counts?.[isCut ? "atLeast" : "all"](result?.total ?? 0);
  const quiet = result?.notes.some(({ code }) => code === "too-few-circles");
  const toTop = () => {
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  };
  return html`
    <section class="results" aria-label=${t("Results")} tabindex="-1" ref=${section}>
      <p class="summary" role="status">
        ${result && !quiet && (summary || count)}${result && first && html`<span class="unseen">, ${tAs("after the number of results", "first {result}", { result: first })}</span>`}
        ${waiting && html` <span class="waiting">${result ? `· ${t("searching deeper…")}` : t("Solving…")}</span>`}
      </p>
      ${empty}
      ${result && !waiting && html`<${Notes} result=${result} only=${URGENT.filter((code) => !except.includes(code))} />`}
      <${Failure} problem=${problem} labels=${labels} />
      ${result?.total === 0 && !waiting && !quiet && html`<${Nothing} ...${{ form, asked, counts, advice }} />`}
      ${
        result &&
        html`
          ${children}
          ${!waiting && html`<${Notes} result=${result} except=${[...URGENT, ...except]} />`}
          ${paged && html`<${Pager} form=${form} total=${result.total} size=${size} onTurn=${toTop} />`}`
      }
    </section>`;
}

/** For a press whose button is about to go, so that the keyboard keeps its place. */
export const focusResults = () =>
  /** @type {HTMLElement | null} */ (document.querySelector(".results"))?.focus({
    preventScroll: true,
  });
