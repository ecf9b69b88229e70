// Words: the best one large, and the rest in groups.

import { alphabet, lower, upper, withFinals } from "../alphabet.js";
import { html } from "../html.js";
import { locale, t, tagged } from "../translation.js";
import { useContext, useMemo } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { WORDS } from "./counts.js";
import { offsetIn } from "./filters.js";
import { define } from "./meaning.js";
import { Results } from "./results.js";
import { Tiles } from "./tiles.js";
import { isRare, WordLanguage } from "./word-text.js";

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

/** A word's letters, with its blanks underlined. The rest stay in runs, for fewer nodes. @param {Word} word */
function lettersOf({ word, blanks = [] }) {
  if (!blanks.length) return withFinals(word);
  const pieces = [];
  let run = "";
  for (const [at, letter] of [...word].entries()) {
    if (blanks.includes(at + 1)) {
      pieces.push(run || null, h("u", null, letter));
      run = "";
    } else run += letter;
  }
  return [...pieces, run || null];
}

/**
 * A word as a button. A key draws a hundred of these, so they are plain elements and no components.
 * @param {Word} word @param {string} lang The word list's language.
 */
function chipOf(word, lang) {
  const forms = otherForms(word);
  const button = {
    type: "button",
    class: isRare(word) ? "word rare" : "word",
    // A label, since hidden text in every chip makes a page of them slow to paint.
    "aria-label": [word.word, ...factsOf(word)].join(", "),
    onClick: () => define(word.word),
  };
  const parts = [
    h("span", { class: "letters", lang }, lettersOf(word)),
    // Every German noun would be there twice, for its capital.
    forms && lower(forms) !== word.word ? h("small", { lang }, ` ${withFinals(forms)}`) : null,
    hasScore(word) && h("small", null, ` ${word.score}`),
    Boolean(word.bonus) && h("small", { class: "bingo" }, ` +${word.bonus}`),
    word.pangram && h("small", { class: "bingo" }, " ★"),
  ];
  return h("li", null, h("button", button, parts));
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
  const lang = useContext(WordLanguage);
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
        <ul class="words">${members.map((word) => chipOf(word, lang))}</ul>`,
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
