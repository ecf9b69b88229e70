// The rack, as it is typed and as tiles.

import { alphabet, tilesIn } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";

export const RACK_SIZE = 7;

/** The tiles of a typed rack, where one of two letters is in brackets. @param {string} letters */
export function tilesOnRack(letters) {
  return (letters.match(/\[[^\]]*\]|./gu) ?? []).flatMap((each) => {
    const folded = each === "?" ? each : tilesIn(each);
    return each.length > 1 ? folded : [...folded];
  });
}

/** A rack less some tiles, or null if it lacks any. @param {string[]} rack @param {string[]} tiles */
export function leaveOf(rack, tiles) {
  const leave = [...rack];
  for (const tile of tiles) {
    if (!leave.includes(tile)) return null;
    leave.splice(leave.indexOf(tile), 1);
  }
  return leave;
}

/** @param {{tiles: string[], values: Record<string, number>}} props */
export function Rack({ tiles, values }) {
  return html`
    <span class="rack-tiles">
      ${tiles.slice(0, RACK_SIZE).map(
        (
          tile,
        ) => html`<span class=${tile === "?" ? "tile blank" : "tile"} lang=${alphabet.lang} role="img" aria-label=${t("{tile}, worth {points}", { tile, points: values[tile] ?? 0 })}
          data-letter=${tile} data-value=${values[tile]} />`,
      )}
    </span>`;
}
