// Words: the best one large, and the rest in groups.

import { alphabet, lower, upper, withFinals } from "../alphabet.js";
import { html } from "../html.js";
import { locale, t, tagged } from "../translation.js";
import { useMemo } from "../vendor/hooks.js";
import { WORDS } from "./counts.js";
import { offsetIn } from "./filters.js";
import { define } from "./meaning.js";
import { Results } from "./results.js";
import { Tiles } from "./tiles.js";
import { isRare, WordText } from "./word-text.js";

/** @typedef {import("../results.js").RackWord & import("../results.js").CountdownWord} ScoredWord */
/** @typedef {import("../results.js").Word & Partial<ScoredWord>} Word */

/** @param {Word} word */
const otherForms = ({ word, spellings }) =>
  spellings.filter((form) => form !== withFinals(word)).join(", ");

/** @param {Word} word */
const blanksOf = ({ word, blanks = [] }) =>
  blanks.length
    ? t("blank for {letters, list, and}", {
        letters: blanks.map((at) => upper(word[at - 1])),
      })
    : "";

/** A rack's word has none if its alphabet has no tiles. @param {Word} word */
const hasScore = (word) => "score" in word && (alphabet.isBuiltIn || !("bingo" in word));

/** @param {Word} word */
function factsOf(word) {
  const points = (hasScore(word) ? word.score : undefined) ?? word.points;
  return [
    otherForms(word),
    word.bonus
      ? t("{points} +{bonus} points", { points: Number(points), bonus: Number(word.bonus) })
      : points !== undefined &&
        t("{count, plural, one {# point} other {# points}}", { count: points }),
    Boolean(word.bonus) && t("bingo"),
    word.pangram && t("uses every letter"),
    blanksOf(word),
    isRare(word) && (word.grade === "rare" ? t("rare word") : t("obscure word")),
  ].filter(Boolean);
}

/** @param {Word} word */
export const byLength = ({ word }) =>
  t("{count, plural, one {# letter} other {# letters}}", { count: word.length });

/** @param {{word: Word}} props */
function WordChip({ word }) {
  const { blanks = [] } = word;
  const letters = blanks.length
    ? [...word.word].map((letter, at) =>
        blanks.includes(at + 1) ? html`<u>${letter}</u>` : letter,
      )
    : word.word;
  // Every German noun would be there twice, for its capital.
  const forms = lower(otherForms(word)) !== word.word && otherForms(word);
  // A label, since hidden text in every chip makes a page of them slow to paint.
  const spoken = [word.word, ...factsOf(word)].join(", ");
  return html`
    <li><button type="button" class=${isRare(word) ? "word rare" : "word"} aria-label=${spoken} onClick=${() => define(word.word)}>
      <${WordText} class="letters">${letters}<//>
      ${forms && html` <${WordText} as="small">${forms}<//>`}
      ${hasScore(word) && html` <small>${word.score}</small>`}
      ${Boolean(word.bonus) && html` <small class="bingo">+${word.bonus}</small>`}
      ${word.pangram && html` <small class="bingo">★</small>`}
    </button></li>`;
}

/** @param {{word: Word}} props */
function Best({ word }) {
  return html`
    <div class="best">
      <button type="button" class="bare" onClick=${() => define(word.word)}><${Tiles} word=${word.word} blanks=${word.blanks} /></button>
      <p class="hint">${factsOf(word).join(" · ")}</p>
    </div>`;
}

/**
 * @param {{words: Word[], lead: boolean, group(word: Word): string}} props
 *   `lead` says that the first word is the best; `group` gives a word's heading.
 */
export function Words({ words, lead, group }) {
  /** @type {Map<string, Word[]>} */
  const groups = new Map();
  for (const word of lead ? words.slice(1) : words) {
    const heading = group(word);
    if (!groups.get(heading)?.push(word)) groups.set(heading, [word]);
  }
  const sections = [...groups];
  // The likeliest words come first whatever their length, and their headings must not.
  if (
    group === byLength &&
    sections.some(([, [a]], at) => at && a.word.length > sections[at - 1][1][0].word.length)
  )
    sections.sort(([, [a]], [, [b]]) => a.word.length - b.word.length);
  const key = [
    words.some(isRare) &&
      tagged(
        "<i>Rare words</i> are in italics.",
        {},
        { i: (text) => html`<span class="rare">${text}</span>` },
      ),
    words.some((word) => word.blanks?.length) && tagged("<u>Underlined</u> letters are blanks."),
    words.some((word) => word.bingo) && t("+ is the bonus for a bingo, which takes seven tiles."),
    words.some((word) => word.pangram) && t("★ uses every letter."),
  ].map((sentence) => sentence && [sentence, " "]);
  return html`
    ${lead && words[0] && html`<${Best} word=${words[0]} />`}
    ${sections.map(
      ([heading, members]) => html`
        <h2 key=${heading}>${heading}</h2>
        <ul class="words">${members.map((word) => html`<${WordChip} word=${word} />`)}</ul>`,
    )}
    ${groups.size > 0 && html`<p class="hint">${key}</p>`}`;
}

/**
 * The results of an operation that lists words.
 * @param {{form: import("./fields.js").Form, answer: import("../answer.js").Answer<import("../results.js").Listing>,
 *   empty?: unknown, advice: string, ranked?: boolean, group?: (word: import("../results.js").Word) => string}} props
 */
export function Listing({ form, answer, empty, advice, ranked = true, group = byLength }) {
  const words = answer.result?.words ?? [];
  const lead = ranked && !offsetIn(form.query);
  // A key renders this again with the last result, and a page of words would hold up the request.
  const listed = useMemo(
    () => html`<${Words} words=${words} lead=${lead} group=${group} />`,
    [words, lead, group, locale],
  );
  return html`
    <${Results} form=${form} answer=${answer} counts=${WORDS} first=${words[0]?.word} empty=${empty} advice=${advice}>
      ${listed}
    <//>`;
}
