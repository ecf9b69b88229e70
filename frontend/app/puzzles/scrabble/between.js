// What a player looks up between turns: the tiles still to come, and whether a play is valid.

import { upper } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { worded } from "../../messages.js";
import { TextInput } from "../../parts/fields.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { fromRack } from "./grid.js";
import { RACK_SIZE } from "./rack.js";

/** Its children are drawn, and so ask their questions, only while it is open. @param {{title: string, children: unknown}} props */
export function Fold({ title, children }) {
  const [isOpen, setOpen] = useState(false);
  const toggled = (/** @type {Event} */ event) =>
    setOpen(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  return html`<details class="fold" onToggle=${toggled}><summary>${title}</summary>${isOpen && children}</details>`;
}

/** How many of each tile are neither on the board nor on the rack.
 * @param {{tile: string, count: number}[]} tiles @param {import("./grid.js").Grid} grid @param {string[]} rack */
function unseenOf(tiles, grid, rack) {
  const seen = [...rack, ...grid.flat().filter(Boolean).map(fromRack)];
  const left = tiles
    .filter(({ count }) => count > 0)
    .map(({ tile, count }) => ({
      tile,
      count: Math.max(0, count - seen.filter((each) => each === tile).length),
    }));
  return { left, total: left.reduce((sum, { count }) => sum + count, 0) };
}

/** What follows a play that empties the rack: new tiles, unless the bag has none. @param {{game: string, grid: import("./grid.js").Grid}} props */
export function RackEmptied({ game, grid }) {
  const { result } = useAnswer("tiles", { game });
  const isOut = result && unseenOf(result.tiles, grid, []).total <= RACK_SIZE;
  return html`<p class="advice" aria-live="polite">${isOut ? t("You have no tiles left, so the game is over.") : t("Type your rack to see the plays.")}</p>`;
}

/** @param {{game: string, grid: import("./grid.js").Grid, rack: string[]}} props */
export function Unseen({ game, grid, rack }) {
  const { result, problem } = useAnswer("tiles", { game });
  if (problem) return html`<p class="error" role="alert">${worded(problem)}</p>`;
  if (!result) return html`<p class="hint">${t("Counting…")}</p>`;
  const { left, total } = unseenOf(result.tiles, grid, rack);
  const isRackShort = rack.length < RACK_SIZE;
  return html`
    <p>${total > RACK_SIZE ? t("{count} tiles in the bag or on the {isRackShort, select, true {racks} other {other rack}}.", { count: total, isRackShort }) : t("{count, plural, one {# tile} other {# tiles}} left.", { count: total })}</p>
    <ul class="unseen-tiles">
      ${left.map(
        ({ tile, count }) =>
          html`<li class=${count ? "" : "gone"}><b>${upper(tile)}</b> ${count}</li>`,
      )}
    </ul>`;
}

export function Challenge() {
  const [typed, setTyped] = useState("");
  const [word, ...also] = typed.split(/[\s,]+/).filter(Boolean);
  const { result, problem } = useAnswer("check", word ? { word, also } : null);
  const lacking = result?.words.filter(({ valid }) => !valid).map((each) => each.word);
  return html`
    <${TextInput} label=${t("Every word that is challenged")} placeholder=${t("With spaces between")} value=${typed}
      onInput=${setTyped} error=${problem && worded(problem, t("That"))} />
    <p role="status" class=${result && (result.valid ? "ruling" : "ruling invalid")}>
      ${result && html`<b>${result.valid ? t("The play is valid.") : t("The play is not valid.")}</b>`}
      ${lacking?.length ? ` ${t("The word list lacks {words}.", { words: upper(lacking.join(", ")) })}` : ""}
    </p>`;
}
