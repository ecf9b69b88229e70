// Countdown against the clock: a letters round, and the conundrum.

import { tilesIn, upper } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { noted, worded } from "../../messages.js";
import { TextInput } from "../../parts/fields.js";
import { Tiles } from "../../parts/tiles.js";
import { byLength, Words } from "../../parts/words.js";
import { t } from "../../translation.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Clock, useClock } from "./clock.js";
import { useProgress } from "./progress.js";

const TILES = 9;
const BEST_SHOWN = 16;
// At most so many, which leaves room for three vowels and four consonants.
const piles = () => [
  { pick: "v", name: t("Vowel"), most: 5 },
  { pick: "c", name: t("Consonant"), most: 6 },
];

/** @param {{problem?: Error}} props */
const Fault = ({ problem }) =>
  problem && html`<p class="error" role="alert">${worded(problem)}</p>`;

/** @param {{label: string, button: string, error?: string, onWord(word: string): void}} props */
function Declaration({ label, button, error, onWord }) {
  const [typed, setTyped] = useState("");
  const declare = (/** @type {Event} */ event) => {
    event.preventDefault();
    onWord(typed.trim());
  };
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => form.current?.querySelector("input")?.focus({ preventScroll: true }), []);
  return html`
    <form ref=${form} class="declare" onSubmit=${declare}>
      <${TextInput} label=${label} large value=${typed} onInput=${setTyped} error=${error} />
      <button type="submit" class="primary">${button}</button>
    </form>`;
}

/** @param {{again(): void}} props */
export function LettersRound({ again }) {
  const fresh = { picks: "", word: /** @type {string | null} */ (null), startedAt: 0 };
  const [{ seed, picks, word, startedAt }, update, another] = useProgress("letters", fresh, again);
  const params = { picks, seed, limit: BEST_SHOWN };
  const { result: round, problem } = useAnswer("countdown", picks ? params : null);
  // The tiles so far stay while the next is on its way.
  const drawn = useRef("");
  drawn.current = round?.letters ?? drawn.current;
  const letters = drawn.current;
  const checked = useAnswer("check", word ? { word, letters, dialect: "uk" } : null);
  const verdict = checked.result;
  const over = word === "" || Boolean(verdict);
  const left = useClock(startedAt);
  useEffect(() => {
    if (letters.length === TILES && !startedAt) update({ startedAt: Date.now() });
  }, [letters]);
  /** Having no word can wait until time is up. @param {string} typed */
  const declare = (typed) => (typed || !left) && update({ word: typed });
  const size = verdict?.valid ? verdict.word.length : 0;
  const why = verdict?.notes[0] ? noted(verdict.notes[0]) : t("It is not in the word list.");

  return html`
    <div class="round">
      <${Tiles} word=${letters.padEnd(TILES)} blanks=${Array.from({ length: TILES - letters.length }, (_, at) => TILES - at)} />
      <${Fault} problem=${problem} />
      ${
        letters.length < TILES
          ? html`<div class="row centred">${piles().map(({ pick, name, most }) => {
              const spent = picks.length === TILES || picks.split(pick).length > most;
              return html`<button type="button" class="primary" aria-disabled=${spent}
                onClick=${() => spent || update({ picks: picks + pick })}>${name}</button>`;
            })}</div>`
          : !over &&
            html`
              <${Clock} left=${left} />
              <${Declaration} label=${left ? t("Your longest word") : t("Time is up. Declare your word")} button=${t("Declare")}
                error=${checked.problem && worded(checked.problem, t("Your word"))} onWord=${declare} />`
      }
      <p class="said" role="status">
        ${!picks && t("Pick nine letters. You then have thirty seconds to find the longest word.")}
        ${over && (verdict ? t("{declared} scores {count, plural, one {# point} other {# points}}.", { declared: upper(verdict.word), count: size === TILES ? 2 * size : size }) : t("No word scores 0 points."))}
        ${verdict && !verdict.valid && ` ${why}`}
      </p>
      ${
        over &&
        round &&
        html`
          <button type="button" class="primary" onClick=${another}>${t("Another round")}</button>
          <div><h2>${t("The best there was")}</h2><${Words} words=${round.words} lead group=${byLength} /></div>`
      }
    </div>`;
}

/** @param {{again(): void}} props */
export function ConundrumRound({ again }) {
  const fresh = { tried: "", triedAt: 0, startedAt: 0 };
  const [{ seed, tried, triedAt, startedAt }, update, another] = useProgress(
    "conundrum",
    fresh,
    again,
  );
  const { result, problem } = useAnswer("conundrum", { seed, dialect: "uk" });
  const solution = result?.words[0]?.word;
  const solved = tilesIn(tried) === solution;
  const left = useClock(startedAt, solved ? triedAt : 0);
  const buzz = (/** @type {string} */ typed) => update({ tried: typed, triedAt: Date.now() });
  const over = solved || left === 0;
  if (!startedAt || !result) {
    return html`
      <div class="round">
        <p class="said">${result && !solution ? noted(result.notes[0]) : t("Nine letters, one word, thirty seconds.")}</p>
        <${Fault} problem=${problem} />
        <button type="button" class="primary" disabled=${!solution} onClick=${() => update({ startedAt: Date.now() })}>${t("Start the clock")}</button>
      </div>`;
  }
  return html`
    <div class="round">
      <${Tiles} word=${result.letters} />
      ${
        over
          ? html`<${Tiles} word=${solution} />`
          : html`<${Clock} left=${left} /><${Declaration} label=${t("The word")} button=${t("Buzz")} onWord=${buzz} />`
      }
      <p class="said" role="status">
        ${solved ? t("Right, with {count, plural, one {# second} other {# seconds}} left: 10 points.", { count: left }) : over ? t("It was {word}.", { word: String(solution) }) : tried && t("Not {word}.", { word: tried })}
      </p>
      ${over && html`<button type="button" class="primary" onClick=${another}>${t("Another conundrum")}</button>`}
    </div>`;
}
