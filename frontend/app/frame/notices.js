// Whatever wants an answer from the user. It floats over the foot of the screen, so nothing moves.

import { measure } from "../engine/downloads.js";
import { downloadNow, keepCrosswordData } from "../engine/offline.js";
import { askToPersist } from "../engine/persistence.js";
import { report, useStatus } from "../engine/status.js";
import { oldestBrowsers } from "../engine/support.js";
import { html } from "../html.js";
import { followLocale } from "../locale.js";
import { LOCALES } from "../messages/locales.js";
import { languageToOffer, preferLexicon, titleOf } from "../parts/lexicons.js";
import { once } from "../parts/once.js";
import { useUndo } from "../parts/undo.js";
import { release } from "../release.js";
import { t, tAs } from "../translation.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { crosswordDataOf, downloadAndKeep, megabytes } from "./offline-status.js";

const deviceFaults = () => ({
  "too-old": [
    release.api
      ? t(
          "This browser is too old to solve offline, which takes {browsers}. Answers come from the server.",
          { browsers: oldestBrowsers() },
        )
      : t("This browser is too old to solve offline, which takes {browsers}.", {
          browsers: oldestBrowsers(),
        }),
  ],
  crashed: [t("Starting the solver closed this page last time"), t("Start it anyway")],
  slow: [t("The solver is still starting"), t("Start again")],
  failed: [t("The solver couldn't start on this device"), t("Try again")],
});

/** @param {ReturnType<typeof useStatus>} status @returns {string[]} Text, and a button. */
function trouble({ download, missing, deviceFault, savingFailed, updateReady, toFetch }) {
  if (updateReady) return [t("A new version is ready"), t("Reload")];
  if (download === "asking") {
    const text = toFetch
      ? t("Data saving is on. Going offline will fetch {size}.", { size: megabytes(toFetch) })
      : t("Data saving is on");
    return [text, t("Download for offline use")];
  }
  if (download === "failed")
    return [t("Not downloaded yet: {missing}", { missing: missing.join(", ") }), t("Try again")];
  if (deviceFault) return deviceFaults()[deviceFault];
  return savingFailed && download !== "running"
    ? [t("Not saved for offline use"), t("Try again")]
    : [];
}

/** @param {{text: string, button?: string, onAct(): void, onClose?: (() => void) | false}} props */
const Notice = ({ text, button, onAct, onClose }) => html`
  <div class="notice">
    <p>${text}</p>
    ${button && html`<button type="button" class="primary" onClick=${once(onAct)}>${button}</button>`}
    ${onClose && html`<button type="button" class="quiet remove" aria-label=${t("Dismiss")} onClick=${once(onClose)} />`}
  </div>`;

/** Offers the data that a request needed. @param {{size: number}} props */
function CrosswordData({ size }) {
  const close = () => report({ needsCrosswordData: false });
  useEffect(() => {
    measure();
    addEventListener("hashchange", close);
    return () => removeEventListener("hashchange", close);
  }, []);
  return html`<${Notice} text=${crosswordDataOf(size)} button=${tAs("a button", "Download")} onAct=${() => keepCrosswordData(true)} onClose=${close} />`;
}

/** Follows the footer's warning that the browser may clear what is stored. @param {{isRefused: boolean}} props */
const Persistence = ({ isRefused }) =>
  isRefused
    ? html`<p class="hint" role="status">${t("The browser said no when it was asked to keep them.")}</p>`
    : html`<p class="row"><button type="button" onClick=${once(askToPersist)}>${t("Ask the browser to keep them")}</button></p>`;

/** @param {{view: string, lexicon: string, onChoose(name: string): void}} props */
export function Notices({ view, lexicon, onChoose }) {
  const status = useStatus();
  const { offer, withdraw } = useUndo(`${view} ${lexicon}`);
  const [dismissed, dismiss] = useState(/** @type {string[]} */ ([]));
  const [text, button] = trouble(status);
  function act() {
    if (status.updateReady) return location.reload();
    if (status.download === "asking") downloadAndKeep();
    else downloadNow();
  }
  const isDocked = dismissed.includes(text);
  const troubled =
    text &&
    html`<${Notice} text=${text} button=${button} onAct=${act} onClose=${!isDocked && (() => dismiss([...dismissed, text]))} />`;
  const language = languageToOffer(lexicon);
  const undo = () => {
    withdraw();
    offer?.undo();
  };
  const decline = () => {
    preferLexicon(release.defaultLexicon);
    dismiss([...dismissed]);
  };
  return html`
    ${status.mayBeCleared && html`<${Persistence} isRefused=${status.persistenceRefused} />`}
    ${isDocked && troubled}
    <div class="notices" aria-live="polite">
      ${!isDocked && troubled}
      ${status.needsCrosswordData && html`<${CrosswordData} size=${status.crosswordsToFetch} />`}
      ${status.missingLocale && html`<${Notice} text=${t("Not downloaded yet: {missing}", { missing: LOCALES[status.missingLocale] })} button=${t("Try again")} onAct=${followLocale} onClose=${() => report({ missingLocale: null })} />`}
      ${language && html`<${Notice} text=${t("wordrack has words in your language too.")} button=${titleOf(language)} onAct=${() => onChoose(language)} onClose=${decline} />`}
      ${offer && html`<${Notice} text=${offer.text} button=${t("Undo")} onAct=${undo} onClose=${withdraw} />`}
    </div>`;
}
