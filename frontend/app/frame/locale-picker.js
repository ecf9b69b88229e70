import { useStatus } from "../engine/status.js";
import { html } from "../html.js";
import { chooseLocale } from "../locale.js";
import { LOCALES } from "../messages/locales.js";
import { t } from "../translation.js";

/** The page's language. Its globe, and the languages' own names, are for those who can't read this one. */
export function LocalePicker() {
  const { locale } = useStatus();
  const choose = (/** @type {Event} */ event) =>
    chooseLocale(/** @type {HTMLSelectElement} */ (event.currentTarget).value);
  return html`
    <label class="locale">
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M10 1a9 9 0 1 0 0 18a9 9 0 1 0 0-18q-8 9 0 18q8-9 0-18M2 7h16M2 13h16" /></svg>
      <span>${t("Page language")}</span>
      <select value=${locale} onChange=${choose}>
        ${Object.entries(LOCALES).map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
      </select>
    </label>`;
}
