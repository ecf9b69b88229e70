// The page's text in its reader's language. The source holds each message in English, in ICU's
// format, and `npm run translations` gathers them for the translators: see docs/translating.md.

import { formatted, keeping } from "./messages/templates.js";
import { h } from "./vendor/preact.js";

/** @typedef {Record<string, import("./messages/templates.js").Value>} Values */

/** The language that the page is in. It has nothing to do with that of the word list. */
export let locale = "en";
/** Translations by their English, with any context and a bar before it. @type {Record<string, string>} */
let translations = {};

/** @param {string} code @param {typeof translations} catalogue */
export function translateInto(code, catalogue) {
  [locale, translations] = [code, catalogue];
  document.documentElement.lang = code;
}

/**
 * A message in the page's language. The language may change, so no module calls this as it loads.
 * @param {string} english @param {Values} [values]
 */
export const t = (english, values = {}) =>
  formatted(translations[english] ?? english, values, locale);

/**
 * The same, for English that means something else elsewhere, or is unclear alone.
 * @param {string} context @param {string} english @param {Values} [values]
 */
export const tAs = (context, english, values = {}) =>
  formatted(translations[`${context}|${english}`] ?? english, values, locale);

/**
 * A message with tags, as in "It starts with <b>{letter}</b>." They don't nest, and are outside any
 * plural or select.
 * @param {string} english @param {Values} [values]
 * @param {Record<string, (text: string) => unknown>} [tags] Those that are no plain element.
 */
export function tagged(english, values = {}, tags = {}) {
  const pieces = (translations[english] ?? english).split(/(<\w+>.*?)<\/\w+>/);
  return pieces.map((piece) => {
    const [, tag, inside = piece] = piece.match(/^<(\w+)>(.*)/) ?? [];
    const text = formatted(inside, values, locale);
    return tag ? (tags[tag]?.(text) ?? h(tag, null, text)) : text;
  });
}

const numberFormat = keeping((style) => {
  const [language, decimals] = style.split(" ");
  return new Intl.NumberFormat(language, {
    minimumFractionDigits: Number(decimals),
    maximumFractionDigits: Number(decimals),
  });
});

/** A number as the page's language writes it. @param {number} number @param {number} [decimals] */
export const numeral = (number, decimals = 0) =>
  numberFormat(`${locale} ${decimals}`).format(number);
