// How near the page is to working offline: a small button in the header, and the panel that it
// opens. Whatever needs an answer from the user is a notice instead.

import { measure } from "../engine/downloads.js";
import { downloadNow, keepCrosswordData } from "../engine/offline.js";
import { askToPersist } from "../engine/persistence.js";
import { useStatus } from "../engine/status.js";
import { html } from "../html.js";
import { once } from "../parts/once.js";
import { numeral, t, tAs } from "../translation.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";

const TICK = "M5 10.5l3.5 3.5l6.5-7.5";
const ARROW = "M10 3v10M6 9l4 4l4-4M4 17h12";

/** @param {number} size In megabytes. */
export const megabytes = (size) =>
  t("{size} MB", { size: numeral(size, size < 1 ? 1 : 0) }).replace(" ", "\u00a0");

/** Its name, and its size if that is known. @param {number} size */
export const crosswordDataOf = (size) =>
  size ? t("Crossword data ({size})", { size: megabytes(size) }) : t("Crossword data");

/** The user asked for the offline copy, so it is worth keeping. */
export function downloadAndKeep() {
  askToPersist();
  downloadNow();
}

/** @param {{state: string}} props */
function Panel({ state }) {
  const { download, hasNoRoom, toFetch, crosswordData, crosswordsToFetch } = useStatus();
  useEffect(() => void measure(), []);
  const isKept = crosswordData === "kept";
  return html`
    <div class="offline-panel">
      <p><b>${state || t("Not saved for offline use")}</b></p>
      ${download === "done" && hasNoRoom && html`<p>${t("This browser has no room for the offline copy.")}</p>`}
      ${toFetch > 0 && html`<p>${t("Going offline will fetch {size} more.", { size: megabytes(toFetch) })}</p>`}
      ${
        crosswordData &&
        html`
          <label class="switch">
            <input type="checkbox" checked=${isKept} onChange=${() => keepCrosswordData(!isKept)} />
            ${crosswordDataOf(crosswordsToFetch)}
          </label>
          <p class="hint">${t("This device needs it to answer clues, and to solve or fill a grid. The other puzzles work without it.")}</p>`
      }
      ${download === "asking" && html`<button type="button" class="primary" onClick=${once(downloadAndKeep)}>${t("Download for offline use")}</button>`}
    </div>`;
}

export function OfflineStatus() {
  const { keptOffline, deviceFault, download, percent, toFetch, crosswordData } = useStatus();
  const [open, setOpen] = useState(false);
  const whole = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const isInside = (/** @type {Event} */ event) =>
      event.composedPath().some((each) => each === whole.current);
    for (const name of ["pointerdown", "focusin", "hashchange"])
      addEventListener(name, (event) => isInside(event) || setOpen(false));
  }, []);
  /** @param {KeyboardEvent} event */
  function closeOnEscape({ key }) {
    if (key !== "Escape") return;
    setOpen(false);
    whole.current?.querySelector("button")?.focus();
  }

  const isReady = keptOffline && (!deviceFault || deviceFault === "slow");
  const isRunning = download === "running" && !isReady;
  const ready =
    crosswordData === "left-out"
      ? t("Ready for offline use, without the crossword data")
      : t("Ready for offline use");
  const state = isReady ? ready : isRunning ? t("Downloading") : "";
  const size = !isReady && toFetch > 0 && megabytes(toFetch);
  const name = t("Offline use");
  return html`
    <div class=${download === "waiting" ? "offline unknown" : "offline"} ref=${whole} onKeyDown=${closeOnEscape}>
      <span role="status" class="unseen">${state}</span>
      <button type="button" class=${isReady ? "bare ready" : "bare"} aria-expanded=${open}
        aria-label=${size ? `${name}: ${size}` : name} title=${state || name} onClick=${() => setOpen(!open)}>
        <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${isReady ? TICK : ARROW} /></svg>
        ${size}
      </button>
      ${isRunning && html`<progress aria-label=${tAs("a progress bar", "Download")} max="100" value=${percent} />`}
      ${open && html`<${Panel} state=${state} />`}
    </div>`;
}
