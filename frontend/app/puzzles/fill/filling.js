// The Entries panel: the filler's buttons, what came of them, and the selected slot's options.

import { html } from "../../html.js";
import { noted, worded } from "../../messages.js";
import { TextInput } from "../../parts/fields.js";
import { slotLabel } from "../../parts/grid/slot-names.js";
import { define } from "../../parts/meaning.js";
import { once } from "../../parts/once.js";
import { isWeak } from "../../parts/scores.js";
import { t, tAs, tagged } from "../../translation.js";
import { areFull, emptied, inked, pencilled, spread } from "./pencil.js";

/** @typedef {import("./entries.js").Entry} Entry */
/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {ReturnType<typeof import("./filler.js").useFiller>} Filler */

const fieldLabels = () =>
  new Map([
    ["include", t("Theme entries")],
    ["min_score", t("Lowest score")],
    ["grid", t("The grid")],
  ]);

/** A button for each of some slots, which selects it. @param {{slots: Entry[], desk: Desk}} props */
export const SlotButtons = ({ slots, desk }) => html`
  <ul class="words">
    ${slots.map(
      (entry) => html`<li><button type="button" class="word" onClick=${() => desk.select(entry)}>
        <small>${slotLabel(entry.name)}</small> ${entry.isFull ? entry.written : entry.word.replaceAll(".", "·")}
        ${entry.score !== null && html` <small>${entry.score}</small>`}</button></li>`,
    )}
  </ul>`;

/** @param {Filler} filler @param {Entry[]} entries */
function summary({ isBusy, isStopped, isSame, result }, entries) {
  if (isBusy) return t("Filling…");
  if (isStopped) return t("Stopped. The grid is as it was.");
  if (isSame) return t("No other fill was found.");
  if (result && !result.grid)
    return result.complete ? t("There is no fill.") : t("No fill was found this time. Try again.");
  const full = entries.filter(({ isFull }) => isFull);
  const scores = full.flatMap(({ score }) => score ?? []);
  const mean = Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
  const counts = {
    full: full.length,
    count: entries.length,
    isAll: full.length === entries.length,
  };
  return scores.length
    ? t(
        "{isAll, select, true {All} other {{full} of}} {count, plural, one {# slot} other {# slots}} filled, with a mean score of {mean}.",
        { ...counts, mean },
      )
    : t(
        "{isAll, select, true {All} other {{full} of}} {count, plural, one {# slot} other {# slots}} filled.",
        counts,
      );
}

/** @param {{desk: Desk, filler: Filler}} props */
function Selected({ desk: { entry, crossword }, filler }) {
  if (!entry?.isFull) return null;
  const canChange = pencilled(crossword.rows).some((square) => entry.squares.includes(square));
  return html`
    <div class="row selected-entry">
      <button type="button" class="quiet" onClick=${() => define(entry.written)}>${entry.written}</button>
      <p class="hint">${entry.score !== null && t("score {score}", { score: entry.score })}${isWeak(entry) && `, ${t("weak")}`}</p>
      ${canChange && html`<button type="button" onClick=${once(() => filler.fill(entry, entry.word))}>${t("Ban and refill")}</button>`}
    </div>`;
}

/** @param {{desk: Desk, filler: Filler, stuck: Entry[], options: unknown, settings: unknown}} props */
export function Filling({ desk, filler, stuck, options, settings }) {
  const { crossword, grid, entries, entry, change } = desk;
  const pencil = pencilled(crossword.rows);
  const isFull = entries.every((each) => each.isFull);
  const corner = entry ? spread(grid, entry.squares) : [];
  const isCornerFull = areFull(grid, corner);
  const canFill = !isFull || pencil.length > 0;
  const canFillCorner =
    !filler.isBusy && (!isCornerFull || corner.some((square) => pencil.includes(square)));
  const weak = entries.filter(isWeak).sort((one, other) => Number(one.score) - Number(other.score));
  const { problem, result, isSame } = filler;
  const param = /** @type {{param?: string} | undefined} */ (problem)?.param ?? "";
  /** @param {string} word */
  const allow = (word) =>
    change(({ banned }) => ({ banned: banned.filter((each) => each !== word) }));
  return html`
    <div class="fill-buttons">
      <button type="button" class=${filler.isBusy ? "grave" : "primary"} aria-disabled=${!canFill}
        onClick=${once(() => (filler.isBusy ? filler.stop() : canFill && filler.fill()))}
      >${filler.isBusy ? t("Stop") : isFull && pencil.length ? t("Another fill") : t("Fill")}</button>
      <button type="button" aria-disabled=${!canFillCorner} onClick=${once(() => canFillCorner && filler.fill(entry))}
      >${entry && isCornerFull ? t("Refill this corner") : t("Fill this corner")}</button>
    </div>
    <p class="outcome" role="status">${summary(filler, entries)}${filler.isBusy && html` <progress aria-label=${t("Filling")} />`}</p>
    ${problem && html`<p class="error" role="alert">${worded(problem, fieldLabels().get(param))}</p>`}
    ${!isSame && result?.notes.map((note) => html`<p class="note">${noted(note)}</p>`)}
    ${stuck.length > 0 && html`<h2>${t("Stuck at")}</h2><${SlotButtons} slots=${stuck} desk=${desk} />`}
    ${
      pencil.length > 0 &&
      html`<div class="row pencil-row">
        <p class="hint">${tagged("The filler's letters are <b>in blue</b>.", {}, { b: (text) => html`<span class="in-pencil">${text}</span>` })}</p>
        <button type="button" onClick=${() => change(({ rows }) => ({ rows: inked(rows) }))}>${tAs("letters", "Keep them")}</button>
        <button type="button" onClick=${() => change(({ rows }) => ({ rows: emptied(rows, pencilled(rows)) }))}>${t("Rub out")}</button>
      </div>`
    }
    ${weak.length > 0 && html`<h2>${t("Weak entries, underlined")}</h2><${SlotButtons} slots=${weak} desk=${desk} />`}
    <${Selected} desk=${desk} filler=${filler} />
    ${options}
    <${TextInput} label=${t("Theme entries")} rows=${1} value=${crossword.themes} placeholder=${t("happy birthday, cake")}
      hint=${t("With commas between. Fill finds a place for each.")}
      onInput=${(/** @type {string} */ themes) => change(() => ({ themes }), "themes")} />
    ${
      crossword.banned.length > 0 &&
      html`<h2>${t("Banned")}</h2><div class="row">${crossword.banned.map(
        (word) =>
          html`<button type="button" aria-label=${t("Allow {word} again", { word })} onClick=${() => allow(word)}><s>${word}</s></button>`,
      )}</div>`
    }
    ${settings}`;
}
