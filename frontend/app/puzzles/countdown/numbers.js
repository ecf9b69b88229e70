// A numbers round against the clock: tap a number, a sign and another number to make a step.

import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { worded } from "../../messages.js";
import { t } from "../../translation.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { Clock, useClock } from "./clock.js";
import { useProgress } from "./progress.js";
import { SIGNS, verdictOn, Working } from "./working.js";

/** @typedef {{from: number, op: string, to: number}} Move The places of two tiles, and a sign. */

/** @type {Record<string, {name(): string, of(a: number, b: number): number}>} */
const OPS = {
  "+": { name: () => t("plus"), of: (a, b) => a + b },
  "-": { name: () => t("minus"), of: (a, b) => a - b },
  "*": { name: () => t("times"), of: (a, b) => a * b },
  "/": { name: () => t("divided by"), of: (a, b) => a / b },
};

/** The tiles after some moves, with 0 for a spent one. A result takes the second tile's place.
 * @param {number[]} numbers @param {Move[]} moves */
function played(numbers, moves) {
  const tiles = [...numbers];
  const steps = moves.map(({ from, op, to }) => {
    const [left, right] = [tiles[from], tiles[to]];
    [tiles[from], tiles[to]] = [0, OPS[op].of(left, right)];
    return { left, op, right, result: tiles[to] };
  });
  return { tiles, steps };
}

/** @param {{onPick(large: number): void}} props */
const Deal = ({ onPick }) => html`
  <div class="round">
    <p class="said">${t("How many large ones? You then have thirty seconds to make the target.")}</p>
    <div class="row centred signs" role="group" aria-label=${t("Large numbers")}>
      ${[0, 1, 2, 3, 4].map((count) => html`<button type="button" class="primary" onClick=${() => onPick(count)}>${count}</button>`)}
    </div>
  </div>`;

/**
 * @param {{numbers: number[], moves: Move[], target: number, isLate: boolean,
 *   onMoves(moves: Move[]): void, onDeclare(value: number): void}} props
 */
function Desk({ numbers, moves, target, isLate, onMoves, onDeclare }) {
  const [{ from, op, fault }, choose] = useState({ from: -1, op: "", fault: "" });
  const { tiles, steps } = played(numbers, moves);
  const [nearest] = [...numbers, ...steps.map((step) => step.result)].sort(
    (a, b) => Math.abs(a - target) - Math.abs(b - target),
  );
  /** @param {number} to */
  function tap(to) {
    if (!tiles[to]) return;
    if (!op || to === from) return choose({ from: to === from ? -1 : to, op: "", fault: "" });
    const result = OPS[op].of(tiles[from], tiles[to]);
    if (result < 1 || !Number.isInteger(result)) {
      const sum = `${tiles[from]} ${SIGNS[op]} ${tiles[to]}`;
      return choose({
        from,
        op: "",
        fault: t("{sum} is not a whole number above nought.", { sum }),
      });
    }
    onMoves([...moves, { from, op, to }]);
    choose({ from: to, op: "", fault: "" });
  }
  function undo() {
    onMoves(moves.slice(0, -1));
    choose({ from: -1, op: "", fault: "" });
  }
  // Whatever comes and goes is below the keys, so that none of them moves under a finger.
  return html`
    <div class="number-tiles" role="group" aria-label=${t("Your numbers")}>
      ${tiles.map(
        (value, at) => html`
          <button type="button" aria-pressed=${at === from} disabled=${!value} aria-label=${value || t("Used")}
            style=${{ "--digits": Math.max(3, String(value).length) }} onClick=${() => tap(at)}>${value || ""}</button>`,
      )}
    </div>
    <div class="row centred signs">
      ${Object.entries(OPS).map(
        ([sign, { name }]) => html`
          <button type="button" aria-label=${name()} aria-pressed=${sign === op} aria-disabled=${from < 0}
            onClick=${() => from < 0 || choose({ from, op: sign, fault: "" })}>${SIGNS[sign]}</button>`,
      )}
    </div>
    <div class="pair last-keys">
      <button type="button" aria-disabled=${!moves.length} onClick=${undo}>${t("Undo")}</button>
      <button type="button" class="primary" onClick=${() => onDeclare(nearest)}>${t("Declare {number}", { number: nearest })}</button>
    </div>
    ${isLate && html`<p class="said">${t("Time is up. Show your working, and declare.")}</p>`}
    <div role="status">${fault && html`<p class="error">${fault}</p>`}<${Working} steps=${steps} /></div>`;
}

/** @param {{again(): void}} props */
export function NumbersRound({ again }) {
  const fresh = { large: -1, moves: /** @type {Move[]} */ ([]), declared: 0, startedAt: 0 };
  const [{ seed, large, moves, declared, startedAt }, update, another] = useProgress(
    "numbers",
    fresh,
    again,
  );
  const { result: round, problem } = useAnswer("numbers", large < 0 ? null : { large, seed });
  const scored = useAnswer("numbers", declared ? { large, seed, declared } : null);
  const left = useClock(declared ? 0 : startedAt);
  useEffect(() => void (round && !startedAt && update({ startedAt: Date.now() })), [round]);
  if (large < 0)
    return html`<${Deal} onPick=${(/** @type {number} */ count) => update({ large: count })} />`;
  const fault = problem ?? scored.problem;
  if (fault) return html`<p class="error" role="alert">${worded(fault)}</p>`;
  if (!round) return html`<p class="said">${t("Dealing…")}</p>`;
  const { numbers, target } = round;
  const points = scored.result?.declared_points ?? null;
  return html`
    <div class="round">
      <div class="row centred aim">
        <p class="target"><span class="unseen">${t("Target")} </span>${target}</p>
        ${!declared && html`<${Clock} left=${left} />`}
      </div>
      ${
        declared
          ? html`
            <p class="said" role="status">${points !== null && t("{declared} scores {count, plural, one {# point} other {# points}}.", { declared, count: points })}</p>
            <button type="button" class="primary" onClick=${another}>${t("Another round")}</button>
            <div><h2>${t("The best way, from {numbers}", { numbers: numbers.join(", ") })}</h2><p>${verdictOn(round)}</p><${Working} steps=${round.steps} /></div>`
          : html`<${Desk} ...${{ numbers, moves, target }} isLate=${!left} onMoves=${(/** @type {Move[]} */ next) => update({ moves: next })}
              onDeclare=${(/** @type {number} */ value) => update({ declared: value })} />`
      }
    </div>`;
}
