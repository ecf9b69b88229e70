// Where a crossword is chosen: one that is kept here, a new one, or one in a file.

import { html } from "../../html.js";
import { KeptList, PuzzleFile, sizeOf, Thumbnail } from "../../parts/grid/choosing.js";
import { emptyRows, gridOf } from "../../parts/grid/model.js";
import { Size } from "../../parts/grid/shape.js";
import { once } from "../../parts/once.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { crosswordFrom } from "./files.js";
import { kept } from "./kept.js";
import { blockPatterns } from "./patterns.js";

/** @param {import("../../parts/grid/opening.js").StartProps} props */
export function Start({ language, onOpen, children }) {
  const [[height, width], setSize] = useState([15, 15]);
  /** A setter's settings carry over. @param {string[]} rows */
  function begin(rows) {
    const { settings = "" } = kept.all().find((each) => each.language === language) ?? {};
    onOpen(kept.add({ language, rows, settings }));
  }
  /** @param {import("../../engine/puzzle-files.js").Puzzle} puzzle */
  const open = (puzzle) => onOpen(kept.add({ language, ...crosswordFrom(puzzle) }));
  return html`
    <div class="crossword-start">
      ${children}
      <${KeptList} kept=${kept} canCopy onOpen=${onOpen} />
      <h2>${t("Start from a pattern")}</h2>
      <ul class="patterns">
        ${blockPatterns().map(
          ({ name, rows }) => html`
            <li><button type="button" onClick=${once(() => begin(rows))}>
              <${Thumbnail} rows=${rows} />${name} <small>${sizeOf(rows)}</small> <small>${t("{count, plural, one {# slot} other {# slots}}", { count: gridOf(rows).slots.length })}</small>
            </button></li>`,
        )}
      </ul>
      <div class="other-starts">
        <div>
          <h2>${t("Or from an empty grid")}</h2>
          <div class="with-button">
            <${Size} ...${{ height, width }} onSize=${(/** @type {[number, number]} */ ...size) => setSize(size)} />
            <button type="button" class="primary" onClick=${once(() => begin(emptyRows(height, width)))}>${t("Start")}</button>
          </div>
        </div>
        <div>
          <h2>${t("Or from a file")}</h2>
          <${PuzzleFile} onRead=${open} />
        </div>
      </div>
    </div>`;
}
