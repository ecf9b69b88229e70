// What is said of a number of results, for each kind of result.

import { t } from "../translation.js";

/**
 * @typedef {object} Counts
 * @property {(count: number) => string} all
 * @property {(count: number) => string} atLeast For a search that was cut short.
 * @property {(count: number) => string} hidden By the filters.
 */

/** @type {Counts} */
export const WORDS = {
  all: (count) => t("{count, plural, =0 {No words} one {# word} other {# words}}", { count }),
  atLeast: (count) => t("At least {count, plural, one {# word} other {# words}}", { count }),
  hidden: (count) =>
    t("Your settings hide {count, plural, one {# word} other {# words}}.", { count }),
};

/** @type {Counts} */
export const ANSWERS = {
  all: (count) => t("{count, plural, =0 {No answers} one {# answer} other {# answers}}", { count }),
  atLeast: (count) => t("At least {count, plural, one {# answer} other {# answers}}", { count }),
  hidden: (count) =>
    t("Your settings hide {count, plural, one {# answer} other {# answers}}.", { count }),
};
