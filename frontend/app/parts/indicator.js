import { downloadNow } from "../engine/offline.js";
import { useStatus } from "../engine/status.js";
import { html } from "../html.js";

const SOLVED_BY = { api: "Solved online", device: "Solved on this device" };

/** @param {ReturnType<typeof useStatus>} status @returns {[string, string?]} Text, and a button. */
function readiness({ download, missing, keptOffline, deviceFailed, savingFailed, updateReady }) {
  if (updateReady) return ["A new version is ready", "Reload"];
  if (download === "asking") return ["Data saving is on", "Download for offline use"];
  if (download === "failed") return [`Not downloaded yet: ${missing.join(", ")}`, "Try again"];
  if (deviceFailed) return ["The solver couldn't start on this device", "Try again"];
  if (download === "running") return ["Downloading"];
  if (savingFailed) return ["Not saved for offline use", "Try again"];
  return [keptOffline ? "Ready for offline use" : ""];
}

/** Says who is answering, and how near the page is to working offline. */
export function Indicator() {
  const status = useStatus();
  const [text, button] = readiness(status);
  const act = status.updateReady ? () => location.reload() : downloadNow;
  const by = status.answeredBy && SOLVED_BY[status.answeredBy];
  return html`
    <div class=${`indicator ${button ? "asking" : ""}`}>
      <p>
        <span role="status" class=${status.keptOffline && !button ? "ready" : ""}>${text}</span>
        ${
          text === "Downloading" &&
          html`<progress aria-label="Download" max="100" value=${status.percent} />`
        }
        <span class="answered-by">${by}</span>
      </p>
      ${button && html`<button type="button" onClick=${act}>${button}</button>`}
    </div>`;
}
