// What the bare address shows, and the header leads back to: every puzzle, on one screen of a phone.

import { Lexicon } from "../answer.js";
import { html } from "../html.js";
import { linkBack } from "../route.js";
import { t } from "../translation.js";
import { useContext } from "../vendor/hooks.js";
import { Icon } from "./icons.js";

/** @typedef {{name: string, title(): string, about?(): string}} Puzzle */

/** @param {{groups: {title(): string, puzzles: Puzzle[]}[]}} props */
export function StartScreen({ groups }) {
  const lexicon = useContext(Lexicon);
  /** @param {Puzzle} puzzle */
  const card = ({ name, title, about }) => html`
    <li><a href=${linkBack(name, lexicon)}><b>${title()}</b> <span>${about?.()}</span><${Icon} name=${name} /></a></li>`;
  return html`
    <nav class="start-screen" aria-label=${t("Puzzles")}>
      <p>${t("Answers and hints for word puzzles.")}</p>
      ${groups.map(({ title, puzzles }) => html`<h2>${title()}</h2><ul>${puzzles.map(card)}</ul>`)}
    </nav>`;
}
