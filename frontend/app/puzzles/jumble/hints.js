// Hint mode: a solution is uncovered a letter or a word at a time.

import { recall, remember } from "../../engine/settings.js";
import { html } from "../../html.js";
import { isHinting } from "../../parts/hint-switch.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";

export const HINTS_SETTING = "hints";

/**
 * How much of a solution may be shown. What is uncovered of each stays so for as long as the tab.
 * @param {URLSearchParams} query
 * @param {string} solution Words with spaces between.
 */
export function useHints(query, solution) {
  const [, redraw] = useState(0);
  const on = isHinting(query, HINTS_SETTING);
  const key = `uncovered ${solution}`;
  const shown = on ? solution.slice(0, Number(recall(key, "sessionStorage"))) : solution;
  /** @param {RegExp} next */
  const uncover = (next) => () => {
    const count = shown.length + (solution.slice(shown.length).match(next)?.[0].length ?? 0);
    remember(key, String(count), "sessionStorage");
    redraw((times) => times + 1);
  };
  return {
    on,
    shown,
    hiding: shown !== solution,
    letter: uncover(/^ ?./),
    word: uncover(/^ ?\S+/),
  };
}

/** @param {{hints: ReturnType<typeof useHints>, label: string}} props */
export function HintButtons({ hints, label }) {
  if (!hints.on || !(hints.hiding || hints.shown)) return null;
  return html`
    <div class="hint-buttons" role="group" aria-label=${label}>
      <button type="button" aria-disabled=${!hints.hiding} onClick=${hints.letter}>${t("A letter")}</button>
      <button type="button" aria-disabled=${!hints.hiding} onClick=${hints.word}>${t("A word")}</button>
    </div>`;
}
