// The header: one row of one height. In a view, its title leads to the start screen; there, the same
// place leads back. A wide screen also has a link to each of the last few views that were opened.

import { html } from "../html.js";
import { LexiconPicker } from "../parts/lexicons.js";
import { lastPuzzle, linkBack, linkTo, START_SCREEN, viewsVisited } from "../route.js";
import { t } from "../translation.js";
import { Icon } from "./icons.js";
import { OfflineStatus } from "./offline-status.js";

/** @typedef {{name: string, title(): string, about?(): string}} Named */

const MOST_SHORTCUTS = 4;

/** @param {{views: Named[], shown: Named, lists: {name: string}[], lexicon: string, onChoose(name: string): void}} props */
export function Header({ views, shown, lists, lexicon, onChoose }) {
  const named = (/** @type {string} */ name) => views.filter((each) => each.name === name);
  const toStart = linkBack(START_SCREEN, lexicon);
  const isStart = shown.name === START_SCREEN;
  const { view, query } = lastPuzzle();
  const [last] = isStart ? named(view) : [];
  const others = viewsVisited()
    .flatMap(named)
    .filter((each) => !isStart && each.about && each.title() !== shown.title());
  return html`
    <header class=${isStart && !last ? "masthead" : "masthead titled"}>
      <a class="brand" href=${toStart} aria-label="wordrack">
        <span class="brand-tile" aria-hidden="true" /><span class="brand-name">wordrack</span>
      </a>
      ${!isStart && html`<a class="switcher" href=${toStart} aria-label=${t("{title}: choose a puzzle", { title: shown.title() })}><${Icon} name="start" />${shown.title()}</a>`}
      ${last && html`<a class="switcher resume" href=${linkTo(view, String(query))}><span><small>${t("Continue")}</small> ${last.title()}</span></a>`}
      ${others.slice(-MOST_SHORTCUTS).map(({ name, title }) => html`<a class="shortcut" href=${linkBack(name, lexicon)}>${title()}</a>`)}
      <${OfflineStatus} />
      <${LexiconPicker} all=${lists} chosen=${lexicon} onChoose=${onChoose} />
    </header>`;
}
