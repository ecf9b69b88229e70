// The best finish, turn by turn. Choosing a turn shows the board as it would then be.

import { upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { Results } from "../../parts/results.js";
import { t } from "../../translation.js";
import { tilesOf } from "./grid.js";
import { placeOf, spoken, wordOf } from "./plays.js";

/** @typedef {import("../../results.js").Endgame} Endgame */

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** The tiles to show at one turn of a line. @param {Endgame} result @param {number} step */
export const shownAt = ({ line }, step) => ({
  ahead: line.slice(0, step).flatMap(tilesOf),
  preview: tilesOf(line[step]),
});

/** @param {Endgame} result */
function summaryOf({ spread, complete }) {
  const count = Math.abs(spread);
  let outcome = t("You break even");
  if (spread > 0)
    outcome = t("You gain {count, plural, one {# point} other {# points}}", { count });
  if (spread < 0)
    outcome = t("You lose {count, plural, one {# point} other {# points}}", { count });
  return complete ? t("{outcome}, proved", { outcome }) : outcome;
}

/**
 * @param {{form: import("../../parts/fields.js").Form, answer: import("../../answer.js").Answer<Endgame>,
 *   step: number, onStep(step: number): void, onLay(): void, onClose(): void,
 *   passed: boolean, onPassed(): void, isTheirTurn: boolean}} props
 */
export function EndgameLine(props) {
  const { form, answer, step, onStep, onLay, onClose, passed, onPassed, isTheirTurn } = props;
  const { result } = answer;
  const last = (result?.line.length ?? 0) - 1;
  return html`
    <${Results} form=${form} answer=${answer} summary=${result && summaryOf(result)}
      labels=${{ board: t("The board") }} except=${["cut-short"]}>
      ${isTheirTurn && html`<p class="note">${t("You played last. Type their reply on the board, since this line starts with your turn.")}</p>`}
      <ol class="plays line">
        ${result?.line.map(
          (move, at) => html`
            <li>
              <button type="button" class="play" aria-current=${at === step && "step"} onClick=${() => onStep(at)}>
                <small aria-hidden="true">${at % 2 ? t("They") : t("You")}</small>
                <span aria-hidden="true">${wordOf(move)}</span>
                <b aria-hidden="true">${move.score}</b>
                <small aria-hidden="true">${placeOf(move)}</small>
                <span class="unseen">${at % 2 ? t("They") : t("You")}: ${spoken(move)}</span>
              </button>
            </li>`,
        )}
      </ol>
      <div class="row steps">
        <button type="button" aria-disabled=${!step} onClick=${() => onStep(Math.max(0, step - 1))}>${t("Back")}</button>
        <button type="button" aria-disabled=${step === last} onClick=${() => onStep(Math.min(last, step + 1))}>${t("Next")}</button>
        <button type="button" onClick=${onLay}>${step ? t("Lay up to here") : t("Lay it")}</button>
      </div>
      ${
        result &&
        html`<p class="hint">${t("They hold {tiles}. The tiles left at the end count {points} for you.", { tiles: upper(result.opponent), points: signed(result.last_racks) })}
          ${!result.complete && !answer.waiting && ` ${t("This is the best line that was found, but it is not proved.")}`}</p>`
      }
    <//>
    <label class="switch"><input type="checkbox" checked=${passed} onChange=${onPassed} />${t("They have just passed")}</label>
    <button type="button" class="quiet" onClick=${onClose}>${t("Show all the plays")}</button>`;
}
