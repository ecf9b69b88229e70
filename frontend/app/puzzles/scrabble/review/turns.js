// A reviewed game's players and turns.

import { upper } from "../../../alphabet.js";
import { html } from "../../../html.js";
import { t, tAs } from "../../../translation.js";
import { signed } from "../endgame.js";
import { placeOf, wordOf } from "../plays.js";

/** @typedef {import("../../../results.js").GameReview} GameReview */
/** @typedef {import("../../../results.js").ReviewedTurn} Turn */

const LARGE_LOSS = 10;

/** @typedef {{player: string, points: string}} Adjustment */
const REASONS = {
  challenge: (/** @type {Adjustment} */ values) => t("{player} {points} for the challenge", values),
  time: (/** @type {Adjustment} */ values) => t("{player} {points} for overtime", values),
  tiles: (/** @type {Adjustment} */ values) => t("{player} {points} for the tiles left", values),
};

/** @param {{players: GameReview["players"]}} props */
export function Players({ players }) {
  return html`
    <ul class="players">
      ${players.map(
        (player, seat) => html`
          <li class=${["first", "second"][seat]}>
            <span>${player.full_name}</span> <b>${player.score}</b>
            <small>${player.judged ? t("Gave up {points}", { points: Number(player.lost) }) : t("No racks on record")}</small>
            <small>${t("{count, plural, one {# bingo} other {# bingos}}{missed, plural, =0 {} other {, # missed}}", { count: player.bingos, missed: player.missed_bingos })}</small>
          </li>`,
      )}
    </ul>`;
}

/** What stands out about a turn. @param {Turn} turn */
const remarksOn = (turn) =>
  [
    turn.phony && t("Not in the list: {words}", { words: upper(turn.unknown.join(", ")) }),
    turn.withdrawn && t("Challenged off"),
    turn.missed_bingo && t("Missed a bingo"),
    ...turn.adjustments.map((each) =>
      REASONS[each.reason]({ player: each.player, points: signed(each.points) }),
    ),
  ].filter(Boolean);

/** How a turn was judged. @param {Turn} turn */
function verdictOn({ letters, partial, best, played, lost, endgame, proved }) {
  if (!letters) return t("The rack is not on record, so this turn is not judged.");
  const tiles = upper(letters);
  const rack = partial
    ? t("Part of the rack: {tiles}.", { tiles })
    : t("Rack: {tiles}.", { tiles });
  if (!best) return `${rack} ${t("This turn was not judged.")}`;
  const worths = endgame
    ? t(
        "To the end of the game, the best is worth {best} and this {played}{isProved, select, true {} other {, by estimate}}.",
        { best: signed(best.value), played: signed(played.value), isProved: Boolean(proved) },
      )
    : t("With the tiles kept, the best is worth {best, number} and this {played, number}.", {
        best: best.value,
        played: played.value,
      });
  return `${rack} ${lost ? worths : t("Nothing was better.")}`;
}

/** @param {{result: GameReview, chosen: number, onChoose(turn: number): void}} props */
export function Turns({ result, chosen, onChoose }) {
  /** @param {Turn} turn @param {number} at */
  function row(turn, at) {
    const { played, best, lost } = turn;
    const seat = result.players.findIndex(({ name }) => name === turn.player);
    const remarks = remarksOn(turn);
    return html`
      <li>
        <button type="button" class=${`turn ${["first", "second"][seat]}`} aria-current=${at === chosen && "step"} onClick=${() => onChoose(at)}>
          <small class="who">${turn.player}</small>
          <span class="move">${turn.withdrawn ? html`<s>${wordOf(played)}</s>` : wordOf(played)} <small>${placeOf(played)}</small> <b>${turn.score}</b></span>
          <span class=${(lost ?? 0) >= LARGE_LOSS ? "lost large" : "lost"}>
            ${lost ? html`<span class="unseen">${t("gave up")} </span>−${lost}` : lost === 0 && html`<span role="img" aria-label=${t("nothing lost")}>✓</span>`}
          </span>
          ${best && lost ? html`<small class="more">${t("Best:")} <span class="move">${wordOf(best)}</span> ${placeOf(best)} ${best.word && tAs("after a play", "for {points}", { points: best.score })}</small>` : ""}
          ${remarks.length > 0 && html`<small class="more">${remarks.join(" · ")}</small>`}
          ${at === chosen && html`<small class="more">${verdictOn(turn)}</small>`}
        </button>
      </li>`;
  }
  return html`<ol class="plays">${result.turns.map(row)}</ol>`;
}
