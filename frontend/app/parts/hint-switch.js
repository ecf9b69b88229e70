// The switch that keeps a puzzle's answers covered. Each puzzle remembers it under its own name.

import { recall, remember } from "../engine/settings.js";
import { html } from "../html.js";
import { t } from "../translation.js";

/**
 * Whether answers are covered: by this link, or by the reader's own choice.
 * @param {URLSearchParams} query @param {string} setting
 */
export const isHinting = (query, setting) => query.has("hints") || Boolean(recall(setting));

/** @param {{form: import("./fields.js").Form, setting: string}} props */
export function HintSwitch({ form: { query, change }, setting }) {
  const on = isHinting(query, setting);
  function flip() {
    remember(setting, on ? null : "1");
    change({ hints: on ? null : "1" }, false, true);
  }
  return html`<button type="button" class="toggle" role="switch" aria-checked=${on} onClick=${flip}>${t("Hints only")}</button>`;
}
