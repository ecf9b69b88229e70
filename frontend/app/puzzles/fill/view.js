// Make a crossword. The address names the open crossword, and the browser's storage holds it.

import { Lexicon } from "../../answer.js";
import { useOtherTabs } from "../../engine/stored.js";
import { html } from "../../html.js";
import { titleOf } from "../../parts/lexicons.js";
import { linkTo } from "../../route.js";
import { useContext } from "../../vendor/hooks.js";
import { AtDesk } from "./desk.js";
import { crosswordWith } from "./kept.js";
import { Start } from "./start.js";

/** @param {import("../../route.js").ViewProps & {choose(lexicon: string): void}} props */
export default function MakeCrossword({ query, language, change, choose }) {
  useOtherTabs();
  const lexicon = useContext(Lexicon);
  const id = query.get("crossword");
  const opened = crosswordWith(id);
  /** @param {string} chosen */
  function open(chosen) {
    change({ crossword: chosen, panel: null }, true);
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
  if (!opened)
    return html`
      <${Start} language=${language} onOpen=${open}>
        ${id && html`<p class="note">This link's crossword isn't in this browser. To pass one on, save it as a file.</p>`}
      <//>`;
  return html`
    <${AtDesk} key=${id} opened=${opened} language=${language} panel=${query.get("panel")}
      listLink=${linkTo("fill", String(new URLSearchParams({ lexicon })))}
      onPanel=${(/** @type {string} */ panel) => change({ panel }, false, true)}>
      ${
        opened.language !== language &&
        html`<p class="note">This crossword was begun in ${titleOf(opened.language)}.
          <button type="button" class="quiet" onClick=${() => choose(opened.language)}>Use its words</button></p>`
      }
    <//>`;
}
