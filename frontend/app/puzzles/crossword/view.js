import { tilesIn } from "../../alphabet.js";
import { Lexicon, useAnswer } from "../../answer.js";
import { ask } from "../../engine/ask.js";
import { deviceIsUp } from "../../engine/device.js";
import { html } from "../../html.js";
import { ANSWERS } from "../../parts/counts.js";
import { Example } from "../../parts/example.js";
import { Field, Fields } from "../../parts/fields.js";
import { Filters, listingParams, offsetIn } from "../../parts/filters.js";
import { HintSwitch, isHinting } from "../../parts/hint-switch.js";
import { define } from "../../parts/meaning.js";
import { finishedPattern } from "../../parts/pattern.js";
import { Results } from "../../parts/results.js";
import { ScoreFields, useScoring } from "../../parts/scores.js";
import { clearUndoably } from "../../parts/undo.js";
import { WordText } from "../../parts/word-text.js";
import { MarkedClue } from "../../parts/wordplay.js";
import { linkBack, linkTo } from "../../route.js";
import { t } from "../../translation.js";
import { useContext, useEffect } from "../../vendor/hooks.js";
import { isReplaced, readClue } from "./clue.js";
import { Crossing } from "./crossing.js";
import { HINTS_SETTING, Hints, useSteps } from "./hints.js";
import { LONGEST } from "./squares.js";

/** @typedef {import("../../results.js").CrosswordWord} Answer */

const PAGE_SIZE = 20;
const SHORTEST = 3;
const OF_A_CLUE = ["clue", "shape", "pattern", "letters"];
/** @type {Record<string, {clue: string, shape: string, pattern: string}>} */
const EXAMPLES = {
  en: { clue: "Sheep's coat", shape: "4", pattern: "?o??" },
  nb: { clue: "Gnager", shape: "5", pattern: "?o???" },
  de: { clue: "Nagetier", shape: "5", pattern: "?a???" },
  fr: { clue: "Rongeur", shape: "6", pattern: "?o????" },
  es: { clue: "Roedor", shape: "4", pattern: "?a??" },
  sv: { clue: "Gnagare", shape: "5", pattern: "?å???" },
  da: { clue: "Gnaver", shape: "5", pattern: "?o???" },
  nl: { clue: "Rijwiel", shape: "5", pattern: "?i???" },
  it: { clue: "Roditore", shape: "4", pattern: "?o??" },
  pt: { clue: "Roedor", shape: "4", pattern: "?a??" },
  pl: { clue: "Gryzoń", shape: "4", pattern: "?y??" },
};
const CRYPTIC_EXAMPLE = { clue: "Hospital admitted by pet for a talk (4)", shape: "4" };

/** @param {string} shape */
const lengthsIn = (shape) =>
  (shape.match(/\d+(['\u2019]\d+)?/g) ?? [])
    .map((each) => each.split(/\D/).reduce((sum, part) => sum + Number(part), 0))
    .filter(Boolean);

/**
 * The squares that a query means, or null if its pattern says more than squares can.
 * @param {string} pattern @param {string} shape
 * @returns {import("./squares.js").Row | null}
 */
function rowOf(pattern, shape) {
  const pieces = pattern.split(/[\s,-]+/).filter(Boolean);
  const words = pieces.map((word) =>
    word.replace(/[._]/g, "?").replace(/\p{L}+/gu, (run) => tilesIn(run)),
  );
  const given = lengthsIn(shape);
  const lengths = given.length ? given : words.map((word) => word.length);
  const size = lengths.reduce((sum, length) => sum + length, 0);
  if (/[^\p{L}?]/u.test(words.join("")) || size > LONGEST) return null;
  const ends = lengths
    .slice(0, -1)
    .map((_, at) => lengths.slice(0, at + 1).reduce((a, b) => a + b));
  return { letters: words.join("").padEnd(size, "?").slice(0, size), ends, isOpen: !given.length };
}

/** @param {number[]} ends @param {number} size */
const shapeOf = (ends, size) => [...ends, size].map((end, at) => end - (ends[at - 1] ?? 0)).join();

/** @param {{answer: Answer, isBest: boolean, isScored: boolean}} props */
function Entry({ answer, isBest, isScored }) {
  const { word, spellings, kind, meaning, composed, wordplay, parts, score } = answer;
  const written = spellings[0] ?? word;
  return html`
    <li class=${isBest ? "first" : ""}>
      <${WordText} as="button" type="button" class="quiet" onClick=${() => define(written)}>${written}<//>
      ${isScored && score !== null && html` <small class="entry-score">${t("score {score}", { score })}</small>`}
      ${kind === "abbreviation" && html` <small>${t("abbreviation")}</small>`}
      ${composed && html` <small>${t("no set phrase")}</small>`}
      ${(wordplay || isBest) && html`<${MarkedClue} parts=${parts} />`}
      ${wordplay && html`<p class="wordplay" lang="en">${wordplay}</p>`}
      ${meaning && html`<${WordText} as="p">${meaning}<//>`}
    </li>`;
}

/** @param {import("../../route.js").ViewProps} props */
export default function Crossword({ query, language, change }) {
  const lexicon = useContext(Lexicon);
  const { clue, printed, pattern: patternAsClue } = readClue(query.get("clue") ?? "");
  const typed = patternAsClue || (query.get("pattern") ?? "");
  const given = finishedPattern(typed);
  const shape = query.get("shape") ?? printed;
  const letters = query.get("letters")?.trim();
  const fodder = given ? "" : (letters?.match(/[\p{L}?]/gu)?.length ?? "");
  const row = rowOf(given, shape || String(fodder));
  const cryptic = query.has("cryptic");
  const pattern = row ? row.letters : given;
  // No answer is so short, so these are only its first letters.
  const isStart = row?.isOpen && pattern.length > 0 && pattern.length < SHORTEST;
  const breaks = row?.ends.length ? shapeOf(row.ends, pattern.length) : "";
  const isHalfTyped = !/[\p{L}1-9]/u.test(shape);
  const { lists, isWanted: isScored, params: scoring } = useScoring(query, language);
  const params = {
    clue,
    pattern: isStart ? `${pattern}*` : pattern,
    shape: breaks || (isHalfTyped ? "" : shape),
    letters,
    cryptic: cryptic || null,
    limit: PAGE_SIZE,
    ...scoring,
    ...listingParams(query),
  };
  const isAsked = clue || letters || /[^?*]/.test(pattern);
  const answer = useAnswer("crossword", isAsked ? params : null);
  const form = { query, change, problem: answer.problem, filters: ["min_score", "prefer"] };
  const words = answer.result?.words ?? [];
  const steps = useSteps(clue);
  const isCovered = cryptic && clue && isHinting(query, HINTS_SETTING) && !steps.areAllTaken;

  // Opening the dictionary takes a second or two, which is better spent while the clue is typed.
  useEffect(() => {
    if (!isAsked && deviceIsUp())
      ask("crossword", { ...(EXAMPLES[language] ?? EXAMPLES.en), lexicon, limit: 0 }).catch(
        () => {},
      );
  }, []);

  /** A new enumeration replaces the length, and a new clue the letters too. @param {string} text */
  function typeClue(text) {
    const now = readClue(text);
    if (
      isReplaced(clue, now.clue || now.pattern) &&
      (query.has("shape") || letters || /[^?]/.test(pattern))
    ) {
      clearUndoably(form, OF_A_CLUE, t("New clue: squares cleared."), {
        clue: text,
      });
    } else change({ clue: text, ...(now.printed && now.printed !== printed && { shape: null }) });
  }
  /**
   * A pattern that was typed as the clue moves out of it once it is edited below.
   * @type {import("../../route.js").Changes}
   */
  const moved = patternAsClue ? { clue: null, shape } : {};
  const implied = breaks || (fodder && !shape && String(fodder));
  /** @param {string} all */
  const setLetters = (all) =>
    change({ ...moved, pattern: all, ...(implied && { shape: implied }) });
  /** @param {number[]} ends */
  const setEnds = (ends) =>
    change({ ...moved, pattern, shape: shapeOf(ends, pattern.length) }, true);
  const clear = () => clearUndoably(form, OF_A_CLUE, t("Clue cleared."));
  const asGameWords = String(new URLSearchParams({ pattern, lexicon }));
  const example = html`
    <${Example} form=${form} label=${t("Try a clue")} examples=${cryptic ? { en: CRYPTIC_EXAMPLE } : EXAMPLES}>
      ${cryptic ? t("Answers a cryptic clue, and takes its wordplay apart. To have your own answer explained, type it in the squares.") : t("Answers a clue by its meaning. Add any letters you have.")}
    <//>`;
  const asLetters = html`<p class="note">${t("That clue is a pattern, so it was read as the letters you have.")}</p>`;
  return html`
    <div class="split crossword">
      <${Fields}>
        <${Field} form=${form} name="clue" label=${t("Clue")} rows=${1} placeholder=${t("As printed, with ___ for a blank")} onInput=${typeClue} />
        <div class="pair">
          <${Field} form=${form} name="shape" label=${t("Length")} value=${shape}
            placeholder=${row?.letters ? shapeOf(row.ends, pattern.length) : t("7, or 3,5")}
            onInput=${(/** @type {string} */ text) => change({ shape: text, ...(!text && printed && { clue: clue || patternAsClue }) })} />
          <${Field} form=${form} name="letters" label=${t("Anagram of")} placeholder=${t("If you know")} />
        </div>
        <${Crossing} ...${{ form, typed, row }} onLetters=${setLetters} onEnds=${setEnds}
          onText=${(/** @type {string} */ text) => change({ ...moved, pattern: text })} />
        <div class="toolbar">
          <button type="button" class="toggle" role="switch" aria-checked=${cryptic}
            onClick=${() => change({ cryptic: cryptic ? null : "1" }, true)}>${t("Cryptic")}</button>
          <p><a href=${pattern ? linkTo("pattern", asGameWords) : linkBack("pattern", lexicon)}>${t("Game words only")}</a></p>
          <button type="button" aria-disabled=${!isAsked && !shape && !typed} onClick=${clear}>${t("Clear")}</button>
        </div>
        ${cryptic && html`<div class="toolbar"><${HintSwitch} form=${form} setting=${HINTS_SETTING} /></div>`}
        <${Filters} form=${form}><${ScoreFields} form=${form} lists=${lists} /><//>
      <//>
      <${Results} form=${form} answer=${answer} counts=${ANSWERS} first=${isCovered ? "" : words[0]?.word} size=${PAGE_SIZE}
        paged=${!isCovered} summary=${isCovered && words.length ? t("The answer is covered") : ""}
        empty=${patternAsClue ? asLetters : !isAsked && example} labels=${{ pattern: t("The row of squares") }}
        except=${["no-phrase"]}
        advice=${t("Nothing fits. Check the length and the breaks, or empty a square that may be wrong.")}>
        ${
          isCovered
            ? words.length > 0 && html`<${Hints} answer=${words[0]} steps=${steps} />`
            : html`<ol class="answers">
              ${words.map((each, at) => html`<${Entry} answer=${each} isScored=${isScored} isBest=${!at && !offsetIn(query)} />`)}
            </ol>`
        }
      <//>
    </div>`;
}
