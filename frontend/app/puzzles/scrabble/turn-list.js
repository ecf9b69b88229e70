// The game's turns so far: whose each was, and the passes and swaps that the board can't show.

import { upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { TextInput } from "../../parts/fields.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { bracketed } from "./grid.js";
import { leaveOf, tilesOnRack } from "./rack.js";
import { passBy, playOf, whose } from "./turns.js";

/** @typedef {import("./turns.js").Turn} Turn */

/** @param {Turn} turn @param {import("./grid.js").Grid} grid */
function described(turn, grid) {
  if (turn.swapped.length) return t("swapped {tiles}", { tiles: upper(turn.swapped.join("")) });
  if (!turn.squares.length) return t("passed");
  const { at, tiles } = playOf(turn, grid);
  return `${at} ${tiles.map(({ tile }) => tile || ".").join("")}`;
}

/** @param {{rack: string[], onSwap(tiles: string[], leave: string[]): void}} props */
function Swap({ rack, onSwap }) {
  const [typed, setTyped] = useState("");
  const tiles = tilesOnRack(typed);
  const leave = leaveOf(rack, tiles);
  /** @param {Event} event */
  function swap(event) {
    event.preventDefault();
    if (!leave || !tiles.length) return;
    onSwap(tiles, leave);
    setTyped("");
  }
  return html`
    <form class="naming" onSubmit=${swap}>
      <${TextInput} label=${t("Tiles that you swapped")} value=${typed} onInput=${setTyped}
        error=${!leave && t("The rack lacks some of those. Swap them before you type your new tiles.")} />
      <button type="submit" aria-disabled=${!leave || !tiles.length}>${t("Swap")}</button>
    </form>`;
}

/**
 * @param {{turns: Turn[], grid: import("./grid.js").Grid, rack: string[],
 *   onChange(turns: Turn[], letters?: string): void}} props `letters` is the rack after a swap.
 */
export function TurnList({ turns, grid, rack, onChange }) {
  const areYours = whose(turns, grid);
  /** @param {number} at */
  function handOver(at) {
    const by = areYours[at] ? "them" : "you";
    onChange(turns.with(at, { ...turns[at], by, swapped: [] }));
  }
  /** @param {string[]} swapped @param {string[]} leave */
  const swap = (swapped, leave) =>
    onChange([...turns, { ...passBy("you", rack), swapped }], leave.map(bracketed).join(""));
  const rows = turns.map(
    (turn, at) => html`
      <li>
        <button type="button" class="play" onClick=${() => handOver(at)}>
          <small>${areYours[at] ? t("You") : t("They")}</small> <span>${described(turn, grid)}</span>
        </button>
      </li>`,
  );
  return html`
    <${Swap} rack=${rack} onSwap=${swap} />
    <div class="row steps">
      <button type="button" onClick=${() => onChange([...turns, passBy("you", rack)])}>${t("You passed")}</button>
      <button type="button" onClick=${() => onChange([...turns, passBy("them", rack)])}>${t("They passed")}</button>
    </div>
    <p class="hint">${t("Their swap counts as a pass.")}${turns.length > 0 && ` ${t("The latest turn is first: tap one if it was the other player's.")}`}</p>
    <ol class="plays turn-list" reversed>${rows.reverse()}</ol>`;
}
