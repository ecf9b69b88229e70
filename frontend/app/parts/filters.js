import { alphabet } from "../alphabet.js";
import { html } from "../html.js";
import { release } from "../release.js";
import { t, tAs } from "../translation.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { choiceIn, Menu, Switch } from "./fields.js";
import { useHasMore } from "./overflow.js";

export const PAGE_SIZE = 100;

const levelChoices = () => [
  ["", t("All words")],
  ["rare", t("No obscure words")],
  ["uncommon", t("No rare words")],
  ["familiar", t("Familiar words")],
  ["common", t("Common words")],
];
const dialectChoices = () => [
  ["any", t("US and UK")],
  ["us", t("US only")],
  ["uk", t("UK only")],
];

/** @param {string} usual The dialect that is chosen at first. */
const dialects = (usual) =>
  dialectChoices()
    .toSorted(([a], [b]) => Number(b === usual) - Number(a === usual))
    .map(([value, text]) => [value === usual ? "" : value, text]);

/** The parameters that every listing takes. @param {URLSearchParams} query */
export const listingParams = (query, dialect = "any") => ({
  level: choiceIn(query, "level", levelChoices()),
  dialect: choiceIn(query, "dialect", dialects(dialect)) || dialect,
  offensive: query.has("offensive") || null,
  offset: offsetIn(query) || null,
});

/** @param {URLSearchParams} query */
export const offsetIn = (query) => Math.max(0, Number.parseInt(query.get("offset") ?? "", 10) || 0);

/** The filters that are on. @param {import("./fields.js").Form} form */
export const filtersOn = ({ query, filters = [] }) =>
  [...filters, "level", "dialect", "offensive"].filter((name) => query.get(name));

/** The menus for `level` and `dialect`. @param {{form: import("./fields.js").Form, dialect?: string}} props */
export function Vocabulary({ form, dialect = "any" }) {
  return html`
    <${Menu} form=${form} name="level" label=${t("Vocabulary")} options=${levelChoices()} />
    ${alphabet.isBuiltIn && release.withDialects.includes(alphabet.language) && html`<${Menu} form=${form} name="dialect" label=${t("Spelling")} options=${dialects(dialect)} />`}`;
}

const BEST_PIXELS = 170; // Of the results, so much stays in sight above the filters.
const isWide = () => matchMedia("(min-width: 56rem)").matches;

/**
 * The filters: beside the results on a wide screen, and on a phone a sheet below the best of them,
 * which opens when it is wanted or has an error. Its children are the view's own.
 * @param {{form: import("./fields.js").Form, dialect?: string, folded?: boolean, children?: unknown}} props
 *   `folded` starts them closed on a wide screen too.
 */
export function Filters({ form, dialect = "any", folded = false, children }) {
  const count = filtersOn(form).length;
  const [wanted, setWanted] = useState(() => isWide() && !folded);
  const open = wanted || Boolean(form.filters?.includes(form.problem?.param ?? ""));
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  const hasMore = useHasMore(sheet);
  const toggled = (/** @type {Event} */ event) =>
    setWanted(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  useEffect(() => {
    if (!open || isWide()) return;
    document.body.classList.add("with-sheet");
    const [results, top] = [document.querySelector(".results"), sheet.current].map(
      (each) => each?.getBoundingClientRect().top ?? 0,
    );
    scrollBy(0, Math.max(0, results + BEST_PIXELS - top));
    return () => document.body.classList.remove("with-sheet");
  }, [open]);
  // The sheet is a step in the history, so Back closes it.
  useEffect(() => {
    if (!wanted || isWide()) return;
    const close = () => setWanted(false);
    history.pushState({ sheet: true }, "");
    addEventListener("popstate", close);
    return () => {
      removeEventListener("popstate", close);
      if (history.state?.sheet) history.back();
    };
  }, [wanted]);
  return html`
    <details class="filters" open=${open} onToggle=${toggled}>
      <summary>${t("Filters")}${count > 0 && html` <span class="badge">${tAs("filters", "{count} on", { count })}</span>`}</summary>
      <div class=${hasMore ? "grid sheet has-more" : "grid sheet"} ref=${sheet}>
        ${children}
        <${Vocabulary} form=${form} dialect=${dialect} />
        <div class="row sheet-end" data-more=${t("Scroll for more")}>
          <${Switch} form=${form} name="offensive" label=${t("Show offensive words")} />
          <button type="button" onClick=${() => setWanted(false)}>${t("Done")}</button>
        </div>
      </div>
    </details>`;
}
