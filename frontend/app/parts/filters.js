import { html } from "../html.js";
import { useState } from "../vendor/hooks.js";
import { choiceIn, Menu, Switch } from "./fields.js";

export const PAGE_SIZE = 100;

const LEVELS = [
  ["", "All words"],
  ["rare", "No obscure words"],
  ["uncommon", "No rare words"],
  ["familiar", "Familiar words"],
  ["common", "Common words"],
];
const DIALECTS = [
  ["any", "US and UK"],
  ["us", "US only"],
  ["uk", "UK only"],
];

/** @param {string} usual The dialect that is chosen at first. */
const dialects = (usual) =>
  DIALECTS.toSorted(([a], [b]) => Number(b === usual) - Number(a === usual));

/** The parameters that every listing takes. @param {URLSearchParams} query */
export const listingParams = (query, dialect = "any") => ({
  level: choiceIn(query, "level", LEVELS),
  dialect: choiceIn(query, "dialect", dialects(dialect)),
  offensive: query.has("offensive") || null,
  offset: offsetIn(query) || null,
});

/** @param {URLSearchParams} query */
export const offsetIn = (query) => Math.max(0, Number.parseInt(query.get("offset") ?? "", 10) || 0);

/**
 * The filters, folded away until they are wanted or one has an error. `own` names the view's own,
 * which are its children.
 * @param {{form: import("./fields.js").Form, own?: string[], dialect?: string, children?: unknown}} props
 */
export function Filters({ form, own = [], dialect = "any", children }) {
  const set = [...own, "level", "dialect", "offensive"].filter((name) => form.query.get(name));
  const [open, setOpen] = useState(false);
  const toggled = (/** @type {Event} */ event) =>
    setOpen(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  return html`
    <details class="filters" open=${open || own.includes(form.problem?.param ?? "")} onToggle=${toggled}>
      <summary>Filters${set.length > 0 && html` <span class="badge">${set.length} on</span>`}</summary>
      <div class="grid">
        ${children}
        <${Menu} form=${form} name="level" label="Vocabulary" options=${LEVELS} />
        <${Menu} form=${form} name="dialect" label="Spelling" options=${dialects(dialect)} />
        <${Switch} form=${form} name="offensive" label="Show offensive words" />
      </div>
    </details>`;
}
