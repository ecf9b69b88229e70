// What the page calls the word lists.

import { release } from "../release.js";

/** @type {Record<string, string>} */
const TITLES = {
  ...Object.fromEntries(
    Object.entries(release.alphabets).map(([code, { title }]) => [code, title ?? code]),
  ),
  enable: "ENABLE",
};

/** What the page calls a lexicon or a language. @param {string} name */
export const titleOf = (name) => (Object.hasOwn(TITLES, name) ? TITLES[name] : name);
