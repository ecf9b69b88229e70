import { html } from "../html.js";
import { useEffect, useState } from "../vendor/hooks.js";

/**
 * A view whose code is fetched when it is first shown, so that it doesn't delay the first answer.
 * @param {() => Promise<Record<string, unknown>>} load
 * @param {string} name The view's name in its module.
 */
export function later(load, name) {
  /** @type {unknown} */
  let View = null;
  /** @param {import("../route.js").ViewProps} props */
  return function Later(props) {
    const [outcome, setOutcome] = useState("");
    useEffect(() => {
      load().then(
        (module) => {
          View = module[name];
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (View) return html`<${View} ...${props} />`;
    return (
      outcome &&
      html`<p class="error" role="alert">This view couldn't be loaded. Reload the page.</p>`
    );
  };
}
