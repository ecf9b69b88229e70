// A view of kept crosswords. The address names the open one, and the browser's storage holds it.

import { Lexicon } from "../../answer.js";
import { useOtherTabs } from "../../engine/stored.js";
import { html } from "../../html.js";
import { linkTo } from "../../route.js";
import { t } from "../../translation.js";
import { useContext } from "../../vendor/hooks.js";
import { titleOf, useLexicons } from "../lexicons.js";

/** @typedef {import("../../route.js").ViewProps & {choose(lexicon: string): void}} ViewProps */
/** @typedef {{language: string, onOpen(id: string, panel?: string, lexicon?: string): void, children: unknown}} StartProps The children are notes. */
/**
 * @template T
 * @typedef {{opened: T, language: string, panel: string | null, onPanel(panel: string): void,
 *   listLink: string, children: unknown}} DeskProps
 *   `listLink` leads to all the crosswords, and the children are notes.
 */

/**
 * `Desk` with the open crossword, or else `Start`, where one is chosen.
 * @template {import("./kept.js").Crossword} T
 * @param {ViewProps & {view: string, kept: import("./kept.js").Kept<T>,
 *   Start(props: StartProps): unknown, Desk(props: DeskProps<T>): unknown}} props
 */
export function StartOrDesk({ view, kept, Start, Desk, query, language, change, choose }) {
  useOtherTabs();
  const lexicon = useContext(Lexicon);
  const id = query.get("crossword");
  const opened = kept.withId(id);
  const its = useLexicons().all.find((each) => each.language === opened?.language);
  /** @type {StartProps["onOpen"]} */
  function open(chosen, panel, words = lexicon) {
    change({ crossword: chosen, panel: panel ?? null, lexicon: words }, true);
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
  if (!opened)
    return html`
      <${Start} language=${language} onOpen=${open}>
        ${id && html`<p class="note">${t("This link's crossword isn't in this browser. To pass one on, send its file.")}</p>`}
      <//>`;
  return html`
    <${Desk} key=${id} opened=${opened} language=${language} panel=${query.get("panel")}
      listLink=${linkTo(view, String(new URLSearchParams({ lexicon })))}
      onPanel=${(/** @type {string} */ panel) => change({ panel }, false, true)}>
      ${
        opened.language !== language &&
        its &&
        html`<p class="note">${t("This crossword was begun in {language}.", { language: titleOf(its.name) })}
          <button type="button" class="quiet" onClick=${() => choose(its.name)}>${t("Use its words")}</button></p>`
      }
    <//>`;
}
