// The Publish panel: the title and the like, printing, and saving as a file.

import { askToPersist } from "../../engine/persistence.js";
import { html } from "../../html.js";
import { Choice, TextInput } from "../../parts/fields.js";
import { once } from "../../parts/once.js";
import { saveFile } from "../../parts/saving.js";
import { useTask } from "../../parts/task.js";
import { t, tAs } from "../../translation.js";
import { clueOf } from "./clues.js";
import { fileOf } from "./files.js";

/** @typedef {import("./printout.js").Paper} Paper */

const pageChoices = () => [
  ["both", tAs("the puzzle and its solution", "Both")],
  ["puzzle", t("The puzzle")],
  ["solution", t("The solution")],
];

/** @param {{desk: import("./desk.js").Desk, paper: Paper, onPaper(paper: Paper): void}} props */
export function Publishing({ desk: { crossword, grid, entries, change }, paper, onPaper }) {
  const { run, outcome } = useTask();
  /** @param {"puz" | "ipuz"} format */
  const save = (format) =>
    run(async () => {
      const stem = crossword.title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "crossword";
      const name = `${stem.slice(0, 60)}.${format}`;
      saveFile(name, await fileOf(crossword, format));
      return t("Saved {file}.", { file: name });
    });
  /** @param {"title" | "author" | "copyright" | "notes"} name @param {string} label @param {object} [more] */
  const field = (name, label, more) => html`
    <${TextInput} label=${label} value=${crossword[name]} autocapitalize="sentences" ...${more}
      onInput=${(/** @type {string} */ text) => change(() => ({ [name]: text }), name)} />`;
  const unfilled = entries.filter(({ isFull }) => !isFull).length;
  const unclued = entries.filter(
    (each) => !clueOf(crossword.clues, grid, each)?.text.trim(),
  ).length;
  const lacking = [
    ...(unfilled
      ? [t("{count, plural, one {# slot} other {# slots}} to fill", { count: unfilled })]
      : []),
    ...(unclued
      ? [t("{count, plural, one {# clue} other {# clues}} to write", { count: unclued })]
      : []),
  ];
  return html`
    <div class="fields">
      ${field("title", t("Title"), { onChange: askToPersist })}
      <div class="pair">${field("author", t("Setter"))}${field("copyright", t("Copyright"))}</div>
      ${field("notes", t("Note to solvers"), { rows: 1 })}
    </div>
    <p class="outcome">${lacking.length ? t("Still {tasks, list, and}.", { tasks: lacking }) : t("Every slot is filled and clued.")}</p>
    <h2>${t("On paper")}</h2>
    <div class="with-button">
      <${Choice} label=${tAs("to print", "Pages")} value=${paper.pages} options=${pageChoices()} onChoose=${(/** @type {string} */ pages) => onPaper({ ...paper, pages })} />
      <button type="button" class="primary" onClick=${once(() => print())}>${t("Print")}</button>
    </div>
    <label class="switch">
      <input type="checkbox" checked=${paper.hasLengths} onChange=${() => onPaper({ ...paper, hasLengths: !paper.hasLengths })} />${t("Lengths after the clues")}
    </label>
    <h2>${t("As a file")}</h2>
    <div class="row">
      <button type="button" onClick=${once(() => save("puz"))}>${t("Save as .puz")}</button>
      <button type="button" onClick=${once(() => save("ipuz"))}>${t("Save as .ipuz")}</button>
    </div>
    ${outcome}`;
}
