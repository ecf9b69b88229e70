// Which entries the filler may use. The settings are kept with the crossword.

import { html } from "../../html.js";
import { choiceIn, Menu, Switch } from "../../parts/fields.js";
import { listingParams, Vocabulary } from "../../parts/filters.js";
import { ScoreFields, useScoring } from "../../parts/scores.js";
import { t, tAs } from "../../translation.js";

/** @typedef {ReturnType<typeof useSettings>["params"]} Settings */

const entryChoices = () => [
  ["", t("Names and phrases too")],
  ["words", t("Game words only")],
];

/** @param {import("./kept.js").Crossword} crossword @param {import("./kept.js").Change} change @param {string} language */
export function useSettings(crossword, change, language) {
  const query = new URLSearchParams(crossword.settings);
  /** @param {import("../../route.js").Changes} changes */
  function set(changes) {
    const all = Object.entries({ ...Object.fromEntries(query), ...changes });
    const given = all.filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
    change(() => ({ settings: String(new URLSearchParams(given)) }), Object.keys(changes).join());
  }
  const { lists, params: scoring } = useScoring(query, language);
  const { level, dialect, offensive } = listingParams(query);
  const entries = choiceIn(query, "entries", entryChoices());
  return {
    form: { query, language, change: set },
    lists,
    params: { entries, level, dialect, offensive, ...scoring },
  };
}

/** @param {Pick<ReturnType<typeof useSettings>, "form" | "lists">} props */
export function SettingsFields({ form, lists }) {
  const count = [...form.query].length;
  return html`
    <details class="custom">
      <summary>${t("Entries to use")}${count > 0 && html` <span class="badge">${tAs("settings", "{count} set", { count })}</span>`}</summary>
      <div class="grid">
        <${Menu} form=${form} name="entries" label=${t("Entries")} options=${entryChoices()} />
        <${ScoreFields} form=${form} lists=${lists} />
        <${Vocabulary} form=${form} />
        <${Switch} form=${form} name="offensive" label=${t("Allow offensive words")} />
      </div>
    </details>`;
}
