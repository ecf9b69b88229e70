// The header: one row of one height. The puzzles that don't fit in it are a menu: on a phone all of
// them, and on a wide screen those after the first few.

import { useStatus } from "../engine/status.js";
import { html } from "../html.js";
import { LexiconPicker } from "../parts/lexicons.js";
import { linkBack } from "../route.js";
import { t, tAs } from "../translation.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";

/** @typedef {{name: string, title(): string}} Named */

const IN_THE_ROW = 8;

/** Says how near the page is to working offline. */
function Indicator() {
  const { keptOffline, deviceFault, download, percent } = useStatus();
  const ready = keptOffline && (!deviceFault || deviceFault === "slow");
  const running = download === "running";
  return html`
    <p class="indicator">
      <span role="status" class=${ready ? "ready" : ""}>
        ${ready ? t("Ready for offline use") : running && t("Downloading")}
      </span>
      ${running && !ready && html`<progress aria-label=${tAs("a progress bar", "Download")} max="100" value=${percent} />`}
    </p>`;
}

/** @param {{puzzles: Named[], shown: Named, lists: {name: string}[], lexicon: string, onChoose(name: string): void}} props */
export function Header({ puzzles, shown, lists, lexicon, onChoose }) {
  const [open, setOpen] = useState(false);
  /** The button that opened the menu. */
  const button = useRef(/** @type {EventTarget | null} */ (null));
  useEffect(() => {
    addEventListener("click", ({ target }) => target === button.current || setOpen(false));
    addEventListener("hashchange", () => setOpen(false));
  }, []);
  /** @param {KeyboardEvent} event */
  function closeOnEscape({ key }) {
    if (key !== "Escape" || !open) return;
    setOpen(false);
    /** @type {HTMLElement} */ (button.current).focus();
  }
  /** @param {Event} event */
  function toggle({ currentTarget }) {
    button.current = currentTarget;
    setOpen(!open);
  }
  /** @param {string} kind @param {string} text */
  const opener = (kind, text) => html`
    <button type="button" class=${kind} aria-expanded=${open} aria-label=${t("{title}: choose a puzzle", { title: text })}
      onClick=${toggle}>${text}</button>`;
  /** @param {Named} each */
  const link = ({ name, title }) =>
    html`<a href=${linkBack(name, lexicon)} aria-current=${title() === shown.title() ? "page" : null}>${title()}</a>`;
  const rest = puzzles.slice(IN_THE_ROW);
  const isInRest = rest.some(({ title }) => title() === shown.title());
  return html`
    <header class="masthead" onKeyDown=${closeOnEscape}>
      <a class="brand" href=${linkBack(puzzles[0].name, lexicon)} aria-label="wordrack">
        <span class="brand-tile" aria-hidden="true" /><span class="brand-name">wordrack</span>
      </a>
      ${opener("menu", shown.title())}
      <nav aria-label=${t("Puzzles")} class=${open ? "open" : ""}>
        ${puzzles.slice(0, IN_THE_ROW).map(link)}
        <div class="more-puzzles">
          ${isInRest ? opener("menu current", shown.title()) : opener("menu", t("More"))}
          <div>${rest.map(link)}</div>
        </div>
      </nav>
      <${Indicator} />
      <${LexiconPicker} all=${lists} chosen=${lexicon} onChoose=${onChoose} />
    </header>`;
}
