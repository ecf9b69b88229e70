// Why there are no results, and what to try.

import { useAnswer } from "../answer.js";
import { html } from "../html.js";
import { t } from "../translation.js";
import { filtersOn } from "./filters.js";
import { clearUndoably } from "./undo.js";

/**
 * @param {{form: import("./fields.js").Form, asked: NonNullable<import("../answer.js").Answer<unknown>["asked"]>,
 *   counts: import("./counts.js").Counts, advice?: string}} props `advice` is for when the filters are not to blame.
 */
export function Nothing({ form, asked, counts, advice }) {
  const inTheOpen = form.narrowing?.filter((name) => form.query.get(name)) ?? [];
  const narrowing = [...inTheOpen, ...filtersOn(form)].filter((name) => name !== "offensive");
  const off = Object.fromEntries(narrowing.map((name) => [name, null]));
  const params = /** @type {any} */ ({ ...asked.params, ...off, offset: null, limit: 0 });
  const { result, problem } = useAnswer(asked.op, narrowing.length ? params : null, asked.searches);
  if (narrowing.length && !result && !problem) return null;
  const { total = 0 } = /** @type {{total?: number}} */ (result ?? {});
  if (!total) return html`<p class="advice">${advice}</p>`;
  return html`
    <p class="advice row">
      ${counts.hidden(total)}
      <button type="button" onClick=${() => clearUndoably(form, narrowing, t("The filters are off."))}>${t("Turn them off")}</button>
    </p>`;
}
