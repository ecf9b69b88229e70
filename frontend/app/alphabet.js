// The alphabet of the word list in use. Nothing else decides a word's case, or what folds to what.

import { release } from "./release.js";

/** @typedef {import("./release.js").AlphabetData} AlphabetData */

/** What the solver calls the language of a list that named none, where its script has many. */
const SCRIPTS = ["latin", "cyrillic", "arabic"];
const FINALS = "\u03c2\u05da\u05dd\u05df\u05e3\u05e5";
/** Accented letters that Unicode doesn't take apart. @type {Record<string, string>} */
const STROKED = { ø: "o", ł: "l", đ: "d", ı: "i" };

/** A language as a browser knows it. @param {string} language */
export const tagOf = (language) => (SCRIPTS.includes(language) ? "und" : language);

/** @param {{language: string, alphabet?: AlphabetData}} list */
function described({ language, alphabet: own }) {
  const data = own ?? release.alphabets[language] ?? { letters: "" };
  const { letters, folds = {}, capitals = {} } = data;
  const pairs = Object.entries(capitals).filter(([small]) => letters.includes(small));
  return {
    language,
    data,
    letters,
    folds,
    capitals,
    /** Unicode's own for the dotted capital is two characters, which no square can hold. */
    smalls: { İ: "i", ...Object.fromEntries(pairs.map((pair) => pair.reverse())) },
    /** The letters that have a form for the end of a word: pairs of that form and its tile. */
    finals: Object.entries(folds).filter(([form]) => FINALS.includes(form)),
    isBuiltIn: Boolean(data.title),
    /** The `lang` for letters that a style puts in capitals. Only Turkish ones differ. */
    lang: capitals.i ? "tr" : undefined,
  };
}

export let alphabet = described(release.lexicons[0]);

/** @param {Parameters<typeof described>[0]} list */
export function takeAlphabetOf(list) {
  alphabet = described(list);
}

/** @param {string} text */
export const upper = (text) =>
  text.replace(/./gu, (char) => alphabet.capitals[char] ?? char.toUpperCase());

/** A letter at a time, so that none takes the form that ends a word. @param {string} text */
export const lower = (text) =>
  text.replace(/./gu, (char) => alphabet.smalls[char] ?? char.toLowerCase());

/** Tiles as they are written at the end of a word, in Greek and Hebrew. @param {string} text */
export function withFinals(text) {
  const { finals } = alphabet;
  const formOf = (/** @type {string} */ last) => finals.find(([, tile]) => tile === last)?.[0];
  return finals.length ? text.replace(/\p{L}(?!\p{L})/gu, (last) => formOf(last) ?? last) : text;
}

/** A form with the capitals of what was typed. @param {string} form @param {string} typed */
export function cased(form, typed) {
  if (!/^\p{Lu}/u.test(typed)) return form;
  if (typed.length > 1 && !/\p{Ll}/u.test(typed)) return upper(form);
  // As the only capital, it keeps any accent.
  const capital = alphabet.letters.includes(form[0]) ? upper(form[0]) : form[0].toUpperCase();
  return capital + form.slice(1);
}

/** Typed text as tiles: "Große" is six. @param {string} text */
export function tilesIn(text) {
  const { letters, folds } = alphabet;
  const tiles = (/** @type {string} */ char) =>
    letters.includes(char) ? char : (folds[char] ?? STROKED[char] ?? char.normalize("NFD")[0]);
  return lower(text.normalize("NFKC")).replace(/\P{L}/gu, "").replace(/./gu, tiles);
}
