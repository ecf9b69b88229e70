// Patterns, as the views that take one share them.

export const PATTERN_HINT =
  "? is one letter, * any run, @ a vowel, # a consonant, [abc] one of these.";

/**
 * A pattern as far as it has been typed: a bracket that is still open is taken as closed.
 * @param {URLSearchParams} query
 */
export const patternIn = (query) =>
  (query.get("pattern") ?? "")
    .trim()
    .replace(/\[[!^]?$/, "?")
    .replace(/\[[^\]]+$/, "$&]");
