// The first player's lead after each turn, as bars. Tapping one chooses its turn.

import { html } from "../../../html.js";
import { t } from "../../../translation.js";

const HEIGHT = 100;
const LEAST_RANGE = 40; // Points from top to bottom, so that a close game looks close.

/** @param {{result: import("../../../results.js").GameReview, chosen: number, onChoose(turn: number): void}} props */
export function LeadChart({ result: { turns, players }, chosen, onChoose }) {
  if (players.length !== 2) return null;
  const leads = turns.map(({ totals: [first, second] }) => first - second);
  const [most, least] = [Math.max(0, ...leads), Math.min(0, ...leads)];
  const scale = HEIGHT / Math.max(LEAST_RANGE, most - least);
  const level = (HEIGHT + (most + least) * scale) / 2;
  const best = (/** @type {number} */ seat, /** @type {number} */ lead) =>
    t("{lead, plural, =0 {{player} never led} other {{player} led by up to #}}", {
      player: players[seat].full_name,
      lead: Math.abs(lead),
    });
  return html`
    <figure class="lead">
      <p class="first">${best(0, most)}</p>
      <svg viewBox=${`0 0 ${turns.length} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label=${t("The lead after each turn")}>
        ${leads.map(
          (lead, at) => html`
            <g onClick=${() => onChoose(at)}>
              <rect class=${at === chosen ? "column chosen" : "column"} x=${at} width="1" height=${HEIGHT} />
              <rect class=${lead > 0 ? "first" : "second"} x=${at + 0.1} width="0.8"
                y=${level - Math.max(0, lead) * scale} height=${Math.abs(lead) * scale} />
            </g>`,
        )}
        <line x2=${turns.length} y1=${level} y2=${level} />
      </svg>
      <p class="second">${best(1, -least)}</p>
    </figure>`;
}
