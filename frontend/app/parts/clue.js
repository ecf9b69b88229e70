// One clue of a Jumble: its field, and its solution in squares that can be circled.

import { useAnswer } from "../answer.js";
import { html } from "../html.js";
import { TextInput } from "./fields.js";
import { listingParams } from "./filters.js";
import { isRare } from "./words.js";

const OTHERS_SHOWN = 8;
const SHORTEST_CLUE = 5; // In the paper. Anything shorter that has no solution is half typed.

/** The parts of LETTERS[=WORD][:1,3], as typed. @param {string} typed */
export function partsOf(typed) {
  const [, letters = "", word = "", places = ""] = typed.match(/^([^=:]*)=?([^:]*):?(.*)/s) ?? [];
  return { letters: letters.trim(), word: word.trim(), places: places.trim() };
}

/** @param {ReturnType<typeof partsOf>} parts */
const typedAs = ({ letters, word, places }) =>
  letters + (word && `=${word}`) + (places && `:${places}`);

/** The clue less a solution that is only half typed. @param {string} typed */
export function finished(typed) {
  const parts = partsOf(typed);
  const size = (/** @type {string} */ text) => text.replace(/[^\p{L}?]/gu, "").length;
  return typedAs(size(parts.word) < size(parts.letters) ? { ...parts, word: "" } : parts);
}

/**
 * @param {{number: number, typed: string, query: URLSearchParams, put(...typed: string[]): void,
 *   taken?: string | null}} props `taken` is the solution that the final answer uses.
 */
export function ClueRow({ number, typed, query, put, taken }) {
  const clue = finished(typed);
  const params = { clues: [clue], ...listingParams(query), offset: null };
  /** @type {import("../answer.js").Answer<import("../results.js").JumbleSolution>} */
  const { result, problem, waiting } = useAnswer("jumble", clue ? params : null);
  const parts = partsOf(typed);
  const { letters = "", words = [] } = result?.clues[0] ?? {};
  const solution = words.find(({ word }) => word === taken)?.word ?? words[0]?.word;
  const others = words.filter(({ word }) => word !== solution).slice(0, OTHERS_SHOWN);
  const circles = (parts.places.match(/\d+/g) ?? []).map(Number);
  const hidden = result?.notes.find(({ code }) => code === "hidden")?.text;

  /** @param {number} place */
  function toggle(place) {
    const now = circles.includes(place) ? circles.filter((n) => n !== place) : [...circles, place];
    put(typedAs({ ...parts, places: now.sort((a, b) => a - b).join(",") }));
  }

  /** Several clues pasted at once get a row each. @param {ClipboardEvent} event */
  function paste(event) {
    const pasted =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/,?\s+|,(?=\p{L})/u) ?? [];
    if (pasted.length < 2 || pasted.some((each) => each.length < SHORTEST_CLUE - 1)) return;
    event.preventDefault();
    put(...pasted);
  }

  return html`
    <li class="clue">
      <${TextInput}
        label=${`Clue ${number}`} hideLabel large placeholder=${`Clue ${number}`} value=${typed}
        onInput=${put} onPaste=${paste} error=${problem?.message}
      />
      <div class="solution">
        <p class="unseen" role="status">${solution && `Clue ${number} is ${solution}`}</p>
        ${
          letters &&
          html`
            <div class="squares" role="group" aria-label=${`Circles of clue ${number}`}
              style=${{ "--count": letters.length }}>
              ${Array.from(letters, (_, at) => {
                const letter = solution?.[at] ?? "";
                return html`
                  <button type="button" class="square" aria-pressed=${circles.includes(at + 1)}
                    aria-label=${`Square ${at + 1} ${letter}`.trim()} onClick=${() => toggle(at + 1)}
                  >${letter}</button>`;
              })}
            </div>`
        }
        ${waiting && html`<p class="hint waiting">Solving…</p>`}
        ${
          result &&
          !solution &&
          letters.length >= SHORTEST_CLUE &&
          html`<p class="hint">${hidden ?? "No word has these letters."}</p>`
        }
        ${
          others.length > 0 &&
          html`
            <p class="others">or ${others.map(
              (other) => html`
                <button type="button" class=${isRare(other) ? "quiet rare" : "quiet"}
                  onClick=${() => put(typedAs({ ...parts, word: other.word }))}>${other.word}</button>`,
            )}</p>`
        }
      </div>
    </li>`;
}
