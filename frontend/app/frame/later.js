import { html } from "../html.js";
import { t } from "../translation.js";
import { useEffect, useState } from "../vendor/hooks.js";

/**
 * A view, or another part, whose code is fetched when it is first shown, so that it doesn't delay the first answer.
 * @param {() => Promise<{default: unknown}>} fetchModule
 */
export function later(fetchModule) {
  /** @type {unknown} */
  let View = null;
  /** @param {object} props */
  return function Later(props) {
    const [outcome, setOutcome] = useState("loading");
    async function load() {
      View = (await fetchModule()).default;
      setOutcome("loaded");
    }
    useEffect(() => void load().catch(() => setOutcome("failed")), []);
    if (View) return html`<${View} ...${props} />`;
    if (outcome === "loading") return null;
    return html`<p class="error" role="alert">${t("This view couldn't be loaded. Reload the page.")}</p>`;
  };
}
