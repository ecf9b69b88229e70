import { alphabet } from "../alphabet.js";
import { html } from "../html.js";
import { t } from "../translation.js";

/** @typedef {import("../route.js").Changes} Changes */

/**
 * What an empty view shows: what it does, and a puzzle to try. A language that has no puzzle of its
 * own is offered the English one, and told so.
 * @param {object} props
 * @param {import("./fields.js").Form} props.form
 * @param {string | ((changes: Changes) => string)} props.label
 * @param {Record<string, Changes>} props.examples By language. `any` does for every built-in one.
 * @param {unknown} props.children
 */
export function Example({ form, label, examples, children }) {
  const { language } = alphabet;
  const own = examples[language] ?? (alphabet.isBuiltIn && examples.any);
  const changes = own || { ...(examples.en ?? examples.any), lexicon: "en" };
  const invitation = typeof label === "string" ? label : label(changes);
  /** @param {Event} event */
  const tryIt = ({ target }) => {
    const results = /** @type {HTMLElement} */ (target).closest("section");
    form.change(changes, true);
    // The button goes, and would take the focus with it. In another language, so does the view.
    ((own && results) || document.querySelector("h1"))?.focus({ preventScroll: true });
  };
  return html`
    <div class="example">
      <p>${children}</p>
      <button type="button" onClick=${tryIt}>${own ? invitation : t("{invitation} (in English)", { invitation })}</button>
    </div>`;
}
