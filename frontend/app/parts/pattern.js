// Patterns, as the views that take one share them.

import { t } from "../translation.js";

export const patternHint = () =>
  t(
    "? is one letter, * any run, @ a vowel, # a consonant, [abc] one of these. Digits repeat: 12?21.",
  );

/**
 * A pattern as far as it has been typed: a bracket that is still open is taken as closed.
 * @param {string} typed
 */
export const finishedPattern = (typed) =>
  typed
    .trim()
    .replace(/\[[!^]?$/, "?")
    .replace(/\[[^\]]+$/, "$&]");

/** @param {URLSearchParams} query */
export const patternIn = (query) => finishedPattern(query.get("pattern") ?? "");
