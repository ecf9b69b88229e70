import { Lexicon } from "../answer.js";
import { html } from "../html.js";
import { worded } from "../messages.js";
import { t } from "../translation.js";
import { useContext, useEffect, useRef, useState } from "../vendor/hooks.js";

/** @typedef {{text: string, list: string}} Outcome What to say, and the list that must be in use for it to be said. */

/** Some slow work, one piece at a time, and what there is to say of it until another list is chosen. */
export function useTask() {
  const inUse = useContext(Lexicon);
  const isBusy = useRef(false);
  const [state, setState] = useState(/** @type {Partial<Outcome> & {error?: Error}} */ ({}));
  useEffect(
    () => () => setState((said) => (said.error || said.list === inUse ? {} : said)),
    [inUse],
  );
  /** @param {(say: (text: string) => void) => Promise<string | Outcome>} work Plain text is about the list in use. */
  async function run(work) {
    if (isBusy.current) return;
    isBusy.current = true;
    const say = (/** @type {string} */ text) => setState({ text });
    say(t("Working…"));
    try {
      const outcome = await work(say);
      setState(typeof outcome === "string" ? { text: outcome, list: inUse } : outcome);
    } catch (error) {
      setState({ error: /** @type {Error} */ (error) });
    }
    isBusy.current = false;
  }
  const { error, text, list = inUse } = state;
  return {
    run,
    outcome: html`<p role="status" class=${error ? "error" : "note"}>${error ? worded(error) : list === inUse && text}</p>`,
  };
}
