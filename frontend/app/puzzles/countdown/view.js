import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { Example } from "../../parts/example.js";
import { Field, Fields, numberIn, Switch } from "../../parts/fields.js";
import { Filters, listingParams } from "../../parts/filters.js";
import { Results } from "../../parts/results.js";
import { Listing } from "../../parts/words.js";
import { t, tAs } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { ConundrumRound, LettersRound } from "./letters.js";
import { NumbersRound } from "./numbers.js";
import { verdictOn, Working } from "./working.js";

/** @param {import("../../route.js").ViewProps} props */
function SolveLetters({ query, language, change }) {
  const letters = query.get("letters")?.trim();
  const params = { letters, ...listingParams(query, "uk") };
  const hasDigits = /\d/.test(letters ?? "");
  const answer = useAnswer("countdown", letters && !hasDigits ? params : null);
  const form = { query, change, problem: answer.problem };
  const toNumbers = html`
    <${Example} form=${form} label=${t("Try the numbers round")} examples=${{ [language]: { mode: "numbers", numbers: letters ?? "", letters: null } }}>
      ${t("Those look like numbers.")}
    <//>`;
  const example = html`
    <${Example} form=${form} label=${t("Try {example}", { example: "OEIANTRSC" })} examples=${{ any: { letters: "oeiantrsc" } }}>
      ${t("The longest words in a letters round.")}
    <//>`;
  return html`
    <div class="split">
      <${Fields}>
        <${Field} form=${form} name="letters" label=${t("The nine letters")} large />
        <${Filters} form=${form} dialect="uk" />
      <//>
      <${Listing} form=${form} answer=${answer} empty=${hasDigits ? toNumbers : !letters && example}
        advice=${t("These letters make no word. Type all nine.")} />
    </div>`;
}

/** The working, whole or a step at a time. @param {{round: import("../../results.js").NumbersRound, byStep: boolean}} props */
function Solution({ round, byStep }) {
  const [asked, setAsked] = useState(0);
  const steps = byStep ? round.steps.slice(0, asked) : round.steps;
  const isWhole = steps.length === round.steps.length;
  return html`
    <div role="status"><p class="verdict">${verdictOn(round)}</p><${Working} steps=${steps} /></div>
    ${byStep && html`<button type="button" class="primary" aria-disabled=${isWhole} onClick=${() => setAsked(asked + 1)}>${t("Show a step")}</button>`}`;
}

/** @param {import("../../route.js").ViewProps} props */
function SolveNumbers({ query, language, change }) {
  const typed = query.get("numbers")?.replace(/\b1[,.]000\b/g, "1000");
  const numbers = (typed?.match(/[^\s,.;]+/g) ?? []).map(numberIn);
  const target = numberIn(query.get("target"));
  const isAsked = numbers.length > 0 && (Boolean(target) || target === 0 || numbers.length > 6);
  const answer = useAnswer("numbers", isAsked ? { numbers, target } : null);
  const { result, problem } = answer;
  const form = { query, change, problem };
  const example = html`
    <${Example} form=${form} label=${t("Try {example}", { example: "952" })} examples=${{ [language]: { numbers: "100 75 50 25 6 3", target: "952" } }}>
      ${t("The simplest way to the target.")}
    <//>`;
  return html`
    <div class="split numbers">
      <${Fields}>
        <${Field} form=${form} name="numbers" label=${t("Your selection")} placeholder="100 75 50 25 6 3" inputmode="decimal" large
          hint=${t("The six numbers, with a space, a comma or a dot between them.")} />
        <${Field} form=${form} name="target" label=${t("Target")} inputmode="numeric" large
          hint=${Number(target) > 999 ? t("The show's targets have three digits.") : ""} />
        <${Switch} form=${form} name="hints" label=${t("A step at a time")} />
      <//>
      <${Results} form=${form} answer=${answer} empty=${!numbers.length && example}>
        ${result && html`<${Solution} key=${result.expression} round=${result} byStep=${query.has("hints")} />`}
      <//>
    </div>`;
}

// A mode is part of a link, so it never changes.
const MODES = [
  { mode: "", round: "letters", use: "solve", View: SolveLetters },
  { mode: "round", round: "letters", use: "play", View: LettersRound },
  { mode: "numbers", round: "numbers", use: "solve", View: SolveNumbers },
  { mode: "numbers-round", round: "numbers", use: "play", View: NumbersRound },
  { mode: "conundrum", round: "conundrum", use: "play", View: ConundrumRound },
];
/** What the rounds and their uses are called. @returns {Record<string, string>} */
const titles = () => ({
  letters: t("Letters"),
  numbers: t("Numbers"),
  conundrum: t("Conundrum"),
  solve: t("Solve"),
  play: tAs("a round of Countdown", "Play"),
});

/** @param {import("../../route.js").ViewProps} props */
export default function Countdown({ query, language, change }) {
  const [played, setPlayed] = useState(0);
  const chosen = MODES.find(({ mode }) => mode === query.get("mode")) ?? MODES[0];
  // Switching rounds keeps Solve or Play. From the conundrum, the others open in Solve.
  const use = chosen.round === "conundrum" ? "solve" : chosen.use;
  const rounds = MODES.filter((each) => each.use === use || each.round === "conundrum");
  const uses = MODES.filter((each) => each.round === chosen.round);
  /** @param {typeof MODES} modes @param {"round" | "use"} title @param {string} label */
  const choices = (modes, title, label) => html`
    <div class="row games" role="group" aria-label=${label}>
      ${modes.map(
        (each) => html`
          <button type="button" aria-pressed=${each === chosen} onClick=${() => change({ mode: each.mode }, true)}
          >${titles()[each[title]]}</button>`,
      )}
    </div>`;
  return html`
    <div class=${chosen.use === "play" ? "playing" : ""}>
      <div>
        ${choices(rounds, "round", t("The round"))}
        ${uses.length > 1 && choices(uses, "use", t("What to do"))}
      </div>
      <${chosen.View} key=${played} query=${query} language=${language} change=${change} again=${() => setPlayed(played + 1)} />
    </div>`;
}
