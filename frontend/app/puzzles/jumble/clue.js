// One clue of a Jumble: its field, and its solution in squares that can be circled.

import { alphabet, tilesIn } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { noted, worded } from "../../messages.js";
import { TextInput } from "../../parts/fields.js";
import { listingParams } from "../../parts/filters.js";
import { define } from "../../parts/meaning.js";
import { useHasMore } from "../../parts/overflow.js";
import { isRare, WordText } from "../../parts/word-text.js";
import { t, tAs } from "../../translation.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { HintButtons, useHints } from "./hints.js";

const OFFERED = 8;
const NEAR_NAMED = 3;
const SHORTEST_CLUE = 5; // In the paper. Anything shorter that has no solution is half typed.

/** The parts of LETTERS[=WORD][:1,3], which is how the address and the solver take a clue. @param {string} typed */
function partsOf(typed) {
  const [, letters = "", word = "", places = ""] = typed.match(/^([^=:]*)=?([^:]*):?(.*)/s) ?? [];
  return { letters: letters.trim(), word: word.trim(), places: places.trim() };
}

/** @param {ReturnType<typeof partsOf>} parts */
const typedAs = ({ letters, word, places }) =>
  letters + (word && `=${word}`) + (places && `:${places}`);

/** @param {string} places */
const circlesIn = (places) => [...new Set((places.match(/\d+/g) ?? []).map(Number))];

/** How many squares a clue circles. @param {string} clue */
export const circleCount = (clue) => circlesIn(partsOf(clue).places).length;

/**
 * The clue as far as it has been typed: less half a solution, and the circles beyond its end.
 * @param {string} typed
 */
export function finished(typed) {
  const { letters, word, places } = partsOf(typed);
  const size = (/** @type {string} */ text) => tilesIn(text.replaceAll("?", "a")).length;
  const circles = circlesIn(places).filter((place) => place > 0 && place <= size(letters || word));
  return typedAs({ letters, word: size(word) < size(letters) ? "" : word, places: circles.join() });
}

/**
 * @param {{number: number, typed: string, query: URLSearchParams, taken?: string | null,
 *   put(typed: string[], step?: boolean): void, children?: unknown}} props
 *   `taken` is the final answer's solution.
 */
export function ClueRow({ number, typed, query, put, taken, children }) {
  const parts = partsOf(finished(typed));
  // The field shows only letters, except while someone is typing a solution or circles as well.
  const [lastTyped, setLastTyped] = useState("");
  const plain = lastTyped.includes("=") ? typed.split(":")[0] : parts.letters || parts.word;
  const shared = { ...listingParams(query), offset: null };
  // Its other solutions stay on offer once one is chosen, so the choice is checked apart.
  const open = typedAs({ ...parts, letters: parts.letters || parts.word, word: "" });
  const params = open ? { clues: [open], ...shared } : null;
  const { result, problem, waiting } = useAnswer("jumble", params);
  const chosen = useAnswer("jumble", parts.word ? { clues: [typedAs(parts)], ...shared } : null);
  const fault = problem ?? chosen.problem;
  const unavailable = fault?.code === "unavailable";

  const { letters = "", words = [], near = [] } = result?.clues[0] ?? {};
  const likeliest = words.find(({ word }) => word === taken) ?? words[0];
  /** @type {string} */
  const solution = (chosen.result?.clues[0].words[0] ?? likeliest)?.word ?? "";
  const hints = useHints(query, solution);
  const offered = words.length > 1 || words[0]?.word !== solution ? words.slice(0, OFFERED) : [];
  const circles = circlesIn(parts.places);
  const hidden = result?.notes.find(({ code }) => code === "hidden");
  const nearby = hints.on ? [] : near.slice(0, NEAR_NAMED).map(({ word }) => word);
  const lacking = nearby.length
    ? t("No word. One letter off: {words}.", { words: nearby.join(", ") })
    : t("No word has these letters.");
  const isFiltered = query.has("level") || query.has("dialect");
  const whyNone = hidden
    ? noted(hidden)
    : isFiltered
      ? t("No word, but the filters may hide one.")
      : lacking;
  const unsolved = result && !solution && letters.length >= SHORTEST_CLUE;

  /** The row keeps its circles, even while it is empty, unless others are typed. @param {string} text */
  function type(text) {
    const { places } = partsOf(typed);
    setLastTyped(text);
    put([text.includes(":") ? text : text.trim() + (places && `:${places}`)]);
  }

  /** @param {number} place */
  function toggle(place) {
    const now = circles.includes(place) ? circles.filter((n) => n !== place) : [...circles, place];
    put([typedAs({ ...parts, places: now.sort((a, b) => a - b).join(",") })], true);
  }

  /** @param {string} word */
  const choose = (word) =>
    put([typedAs({ ...parts, word: word === parts.word ? "" : word })], true);

  /** Several clues pasted at once get a row each. @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const pasted = text.trim().split(/,?\s+|,(?=\p{L})/u);
    if (pasted.length < 2 || pasted.some((each) => each.length < SHORTEST_CLUE - 1)) return;
    event.preventDefault();
    put(pasted, true);
  }

  const caption = useRef(/** @type {HTMLElement | null} */ (null));
  const hasMore = useHasMore(caption);
  const label = tAs("a scrambled word", "Clue {number}", { number });
  return html`
    <li class="clue">
      <${TextInput}
        label=${label} hideLabel large placeholder=${label} enterkeyhint="next"
        value=${lastTyped.includes(":") ? typed : plain}
        onInput=${type} onPaste=${paste} onBlur=${() => setLastTyped("")}
        error=${fault && !unavailable && worded(fault, label)} hint=${unavailable && worded(fault)}
      />
      <div class="solution">
        <p class="unseen" role="status">${hints.shown && `${label}: ${hints.shown}`}</p>
        ${
          letters
            ? html`
              <div class="squares" role="group" aria-label=${t("Circles of clue {number}", { number })}
                style=${{ "--count": letters.length }}>
                ${Array.from(letters, (_, at) => {
                  const letter = hints.shown[at] ?? "";
                  return html`
                    <button type="button" class="square" lang=${alphabet.lang} aria-pressed=${circles.includes(at + 1)}
                      aria-label=${`${t("Square {number}", { number: at + 1 })} ${letter}`.trim()} onClick=${() => toggle(at + 1)}
                    >${letter}</button>`;
                })}
              </div>`
            : html`<div class="no-squares" />`
        }
      </div>
      <div class=${hasMore ? "caption has-more" : "caption"} ref=${caption}>
        ${waiting && html`<p class="waiting">${t("Solving…")}</p>`}
        ${unsolved && html`<p>${whyNone}</p>`}
        <${HintButtons} hints=${hints} label=${t("Hints for clue {number}", { number })} />
        ${
          solution &&
          !hints.hiding &&
          html`
            <button type="button" class="quiet" aria-label=${t("Meaning of {word}", { word: solution })} onClick=${() => define(solution)}>${t("Meaning")}</button>
            <${WordText} as="p" class="others">${offered.map(
              (each) => html`
                <button type="button" key=${each.word} class=${isRare(each) ? "quiet rare" : "quiet"}
                  aria-pressed=${each.word === parts.word} onClick=${() => choose(each.word)}
                >${each.word}</button>`,
            )}<//>`
        }
        ${children}
      </div>
    </li>`;
}
