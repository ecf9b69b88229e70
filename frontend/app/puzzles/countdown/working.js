// The steps of a numbers round.

import { html } from "../../html.js";
import { t } from "../../translation.js";

/** @type {Record<string, string>} */
export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** @param {{steps: import("../../results.js").Step[]}} props */
export const Working = ({ steps }) => html`
  <ol class="working">
    ${steps.map(({ left, op, right, result }) => html`<li>${left} ${SIGNS[op]} ${right} = <b>${result}</b></li>`)}
  </ol>`;

/** How near the best sum comes. @param {import("../../results.js").NumbersRound} round */
export function verdictOn({ target, value, off, points, steps }) {
  if (off)
    return t("{target} can't be made. The nearest is {value}, for {points} points.", {
      target,
      value,
      points,
    });
  return steps.length
    ? t("{target} can be made with {count} numbers.", { target, count: steps.length + 1 })
    : t("{target} is one of the numbers.", { target });
}
