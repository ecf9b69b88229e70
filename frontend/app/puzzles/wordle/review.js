// The review of a Wordle: a chart of the answers left, and each guess's figures.

import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { worded } from "../../messages.js";
import { Notes } from "../../parts/results.js";
import { numeral, t, tAs, tagged } from "../../translation.js";

/** @returns {Record<string, string>} */
const fieldLabels = () => ({
  answer: t("The answer"),
  guesses: t("The guesses"),
  exclude: t("A refused word"),
});
const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 170, 46, 22];

/** The answers left after each turn, on a log scale. @param {{mine: number[], bot: number[]}} props */
function Chart({ mine, bot }) {
  const turns = Math.max(mine.length, bot.length) - 1;
  const top = Math.max(1, Math.log10(mine[0]));
  const x = (/** @type {number} */ turn) => LEFT + ((WIDTH - LEFT - EDGE) * turn) / turns;
  const y = (/** @type {number} */ count) =>
    HEIGHT - EDGE - ((HEIGHT - 1.5 * EDGE) * Math.log10(count)) / top;
  const line = (/** @type {number[]} */ counts, /** @type {string} */ name) => html`
    <g class=${name}>
      <polyline points=${counts.map((count, turn) => `${x(turn)},${y(count)}`).join(" ")} />
      ${counts.map((count, turn) => html`<circle cx=${x(turn)} cy=${y(count)} r="3.5" />`)}
    </g>`;
  const levels = Array.from({ length: Math.floor(top) + 1 }, (_, power) => 10 ** power);
  const label = t("Answers left after each turn. You: {yours}. The adviser: {advisers}.", {
    yours: mine.join(", "),
    advisers: bot.join(", "),
  });
  return html`
    <svg class="chart" viewBox=${`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label=${label}>
      ${levels.map(
        (count) => html`
          <line x1=${LEFT} x2=${x(turns)} y1=${y(count)} y2=${y(count)} />
          <text x=${LEFT - 8} y=${y(count) + 4} text-anchor="end">${numeral(count)}</text>`,
      )}
      ${Array.from(
        { length: turns + 1 },
        (_, turn) =>
          html`<text x=${x(turn)} y=${HEIGHT - 3} text-anchor="middle">${turn || t("start")}</text>`,
      )}
      ${line(bot, "bot")}${line(mine, "mine")}
    </svg>
    <p class="hint">${t("Answers left after each turn: yours solid, the adviser's dashed.")}</p>`;
}

/** @param {{params: Record<keyof import("../../results.js").WordleReviewRequest, any>, colors: string[]}} props */
export function Review({ params, colors }) {
  const { result, problem } = useAnswer("wordle-review", params);
  if (problem)
    return html`<p class="error" role="alert">${worded(problem, fieldLabels()[problem.param ?? ""])}</p>`;
  if (!result) return html`<p class="hint">${t("Reviewing your game…")}</p>`;
  const { rows, bot, bot_after } = result;
  const odd = rows.find((row, at) => colors[at] && row.colors !== colors[at]);
  if (odd)
    return html`<p class="error" role="alert">${t("That answer would colour {word} otherwise; check both.", { word: odd.guess })}</p>`;
  const start = rows[0].before;
  return html`
    <h2 class="summary">${t("Your game")}</h2>
    <${Chart} mine=${[start, ...rows.map((row) => row.after)]} bot=${[start, ...bot_after]} />
    <table class="figures">
      <thead><tr>${[t("Guess"), tAs("remaining", "Left"), t("Skill"), t("Luck"), t("Best")].map((name) => html`<th>${name}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr>
              <th scope="row">${row.guess}${(params.hard || params.strict) && !row.legal && html` <small>${t("not legal")}</small>`}</th>
              <td>${numeral(row.after)}</td><td>${row.skill}</td><td>${row.luck}</td>
              <td>${row.best_guess}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    <p class="hint">${t("Skill is 100 for the best guess, and luck 50 for ordinary colours.")}</p>
    <p class="row">${tagged("The adviser plays <b>{words}</b>", { words: bot.join(", ") })}</p>
    <${Notes} result=${result} />`;
}
