// The entries that could stand in the selected slot.

import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { noted, worded } from "../../messages.js";
import { keepFocus } from "../../parts/keyboard.js";
import { isWeak } from "../../parts/scores.js";
import { WordText } from "../../parts/word-text.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { openedAt, plainGrid } from "./pencil.js";

/** @typedef {import("../../engine/requests.js").ResultOf<"fill">["options"][number]} Option */
/** @typedef {ReturnType<typeof useOptions> & {onChoose(option: Option): void}} Props */

const AT_FIRST = 40;
const MOST = 1000;
const IN_THE_STRIP = 20;

/**
 * @param {import("./kept.js").Crossword} crossword
 * @param {import("../../parts/grid/model.js").Slot | undefined} slot
 * @param {import("./settings.js").Settings} settings
 */
export function useOptions({ rows, banned }, slot, settings) {
  const [more, setMore] = useState({ about: "", limit: AT_FIRST });
  const grid = slot && plainGrid(openedAt(rows, slot)).rows;
  const about = `${slot?.name} ${grid}`;
  const limit = more.about === about ? more.limit : AT_FIRST;
  const params = { ...settings, grid, slot: slot?.name, exclude: banned, limit };
  const answer = useAnswer("fill", slot ? params : null, true);
  // For a moment after the cursor moves, the result is still that of the slot before.
  const [shown] = useState({ about, result: answer.result });
  if (shown.result !== answer.result) Object.assign(shown, { about, result: answer.result });
  return {
    result: shown.about === about ? answer.result : undefined,
    problem: answer.problem,
    showMore: limit < MOST && (() => setMore({ about, limit: Math.min(MOST, limit * 5) })),
  };
}

/** @param {Option} option @param {Props["onChoose"]} onChoose */
function chip(option, onChoose) {
  const written = option.spellings[0] ?? option.word;
  return html`
    <li key=${option.word}><button type="button" class=${isWeak(option) ? "word rare" : "word"}
      onMouseDown=${keepFocus} onClick=${() => onChoose(option)}
    ><${WordText}>${written}<//> <small>${option.score}</small></button></li>`;
}

/** The best of them in one line, which on a phone stays above the keyboard. @param {Props} props */
export function OptionStrip({ result, onChoose }) {
  if (!result) return null;
  if (!result.options.length) return html`<span class="strip hint">${t("Nothing fits")}</span>`;
  const best = result.options.slice(0, IN_THE_STRIP);
  return html`<ul class="strip" aria-label=${t("Best options")}>${best.map((each) => chip(each, onChoose))}</ul>`;
}

/** @param {Props & {title: string}} props */
export function Options({ result, problem, showMore, onChoose, title }) {
  const isCut = result && result.total > result.options.length;
  return html`
    <section class="options" aria-label=${t("Options")}>
      <h2>${result ? t("{count, plural, one {# option} other {# options}} for {slot}", { count: result.total, slot: title }) : t("Options for {slot}", { slot: title })}</h2>
      ${problem && html`<p class="error" role="alert">${worded(problem)}</p>`}
      ${!result && !problem && html`<p class="hint">${t("Looking…")}</p>`}
      ${result?.notes.map((note) => html`<p class="note">${noted(note)}</p>`)}
      <ul class="words">
        ${result?.options.map((each) => chip(each, onChoose))}
        ${isCut && showMore && html`<li><button type="button" class="quiet" onClick=${showMore}>${t("Show more")}</button></li>`}
      </ul>
    </section>`;
}
