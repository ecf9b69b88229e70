// The crossword on paper: the empty grid with its clues, and the solution on a page of its own.

import { html } from "../../html.js";
import { Drawing } from "../../parts/grid/drawing.js";
import { gridOf, WAYS, withoutLetters } from "../../parts/grid/model.js";
import { wayTitle } from "../../parts/grid/slot-names.js";
import { t } from "../../translation.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { render } from "../../vendor/preact.js";
import { clueOf } from "./clues.js";
import { lengthsOf } from "./entries.js";

/** @typedef {{pages: string, hasLengths: boolean}} Paper `pages` is "puzzle", "solution" or "both". */
/** @typedef {{desk: import("./desk.js").Desk, paper: Paper}} Props */

const ENDS_IN_LENGTHS = /\(\d[\d,\s-]*\)\s*$/;

/** @param {Props} props */
function Pages({ desk: { crossword, grid, entries, isCircled }, paper }) {
  const { title, author, copyright, notes, clues } = crossword;
  const blank = gridOf(withoutLetters(grid.rows));
  const lookOf = (/** @type {number} */ square) => ({ isCircled: isCircled(square) });
  /** @param {import("./entries.js").Entry} entry */
  function line(entry) {
    const text = clueOf(clues, grid, entry)?.text ?? "";
    const lengths = paper.hasLengths && !ENDS_IN_LENGTHS.test(text) && ` (${lengthsOf(entry)})`;
    return html`<p class="printed-clue"><b>${entry.number}</b><span>${text}${lengths}</span></p>`;
  }
  /** @param {string} heading @param {unknown} body */
  const page = (heading, body) => html`
    <article style=${{ "--columns": grid.width }}>
      <header><h1>${heading}</h1><p>${author}</p></header>
      ${body}
      <p class="small-print">${copyright}</p>
    </article>`;
  const puzzle = html`
    ${notes && html`<p class="preamble">${notes}</p>`}
    <${Drawing} grid=${blank} label=${t("The empty grid")} lookOf=${lookOf} />
    <div class=${entries.length > 40 ? "printed-clues dense" : "printed-clues"}>
      ${WAYS.map((way) => html`<div><h2>${wayTitle(way)}</h2>${entries.filter((entry) => entry.way === way).map(line)}</div>`)}
    </div>`;
  const solution = html`<${Drawing} grid=${grid} label=${t("The solution")} lookOf=${lookOf} />`;
  return [
    paper.pages !== "solution" && page(title || t("Crossword"), puzzle),
    paper.pages !== "puzzle" &&
      page(title ? t("{title}: solution", { title }) : t("Solution"), solution),
  ];
}

/** It is drawn only when the browser is about to print, by the button or by its own menu. @param {Props} props */
export function Printout(props) {
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const draw = () => place.current && render(html`<${Pages} ...${props} />`, place.current);
    addEventListener("beforeprint", draw);
    document.documentElement.classList.add("has-printout");
    return () => {
      removeEventListener("beforeprint", draw);
      document.documentElement.classList.remove("has-printout");
    };
  });
  return html`<div class="printout" ref=${place} />`;
}
