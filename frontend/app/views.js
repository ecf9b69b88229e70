// Every view, in the groups and the order of the start screen.

import { later } from "./frame/later.js";
import Jumble from "./puzzles/jumble/view.js";
import { t, tAs } from "./translation.js";

/**
 * @typedef {object} Entry
 * @property {string} name It is part of every link to the view, so it never changes. A title may.
 * @property {() => string} title
 * @property {() => string} [about] What the start screen says of it, in two short lines.
 * @property {(props: any) => unknown} View
 * @property {string[]} [ofOneLanguage] The parameters that are dropped when the word list changes.
 */
/** @typedef {{title(): string, puzzles: Entry[]}} Group */

/** A phone shows two puzzles to a row, and has room for no more rows. @type {Group[]} */
export const GROUPS = [
  {
    title: () => t("Crosswords"),
    puzzles: [
      {
        name: "crossword",
        title: () => t("Crossword"),
        about: () => t("The answer to one clue"),
        View: later(() => import("./puzzles/crossword/view.js")),
      },
      {
        name: "grid",
        title: () => t("Solve a grid"),
        about: () => t("Hints for a whole crossword"),
        View: later(() => import("./puzzles/grid/view.js")),
      },
      {
        name: "codeword",
        title: () => t("Codeword"),
        about: () => t("A number for each letter"),
        View: later(() => import("./puzzles/codeword/view.js")),
      },
      {
        name: "fill",
        title: () => t("Make a crossword"),
        about: () => t("Fill a grid, clue it, print it"),
        View: later(() => import("./puzzles/fill/view.js")),
      },
    ],
  },
  {
    title: () => t("Scrambled letters"),
    puzzles: [
      {
        name: "jumble",
        title: () => t("Jumble"),
        about: () => t("The newspaper's scrambled words"),
        View: Jumble, // It comes with the page, as do the parts that it shares with most views.
      },
      {
        name: "unscramble",
        title: () => t("Unscramble"),
        about: () => t("Every word in your letters"),
        View: later(() => import("./puzzles/unscramble/view.js")),
      },
      {
        name: "phrases",
        title: () => t("Anagrams"),
        about: () => t("From a name or a phrase"),
        View: later(() => import("./puzzles/phrases/view.js")),
        ofOneLanguage: ["include", "exclude"],
      },
      {
        name: "cryptogram",
        title: () => t("Cryptogram"),
        about: () => t("A quotation in code"),
        View: later(() => import("./puzzles/cryptogram/view.js")),
      },
    ],
  },
  {
    title: () => t("Help with a game"),
    puzzles: [
      {
        name: "scrabble",
        title: () => t("Scrabble"),
        about: () => t("The best play, in Wordfeud too"),
        View: later(() => import("./puzzles/scrabble/view.js")),
      },
      {
        name: "wordle",
        title: () => t("Wordle"),
        about: () => t("Your best next guess"),
        View: later(() => import("./puzzles/wordle/view.js")),
        ofOneLanguage: ["rows", "draft", "answer", "exclude", "longer"],
      },
      {
        name: "bee",
        title: () => t("Bee"),
        about: () => t("Hints for a Spelling Bee"),
        View: later(() => import("./puzzles/bee/view.js")),
      },
      {
        name: "countdown",
        title: () => t("Countdown"),
        about: () => t("The letters and numbers rounds"),
        View: later(() => import("./puzzles/countdown/view.js")),
      },
    ],
  },
  {
    title: () => t("No puzzle at hand"),
    puzzles: [
      {
        name: "play",
        title: () => tAs("the view with the daily game", "Play"),
        about: () => t("A new word game every day"),
        View: later(() => import("./puzzles/play/view.js")),
        ofOneLanguage: ["letters", "length", "everyday"],
      },
      {
        name: "spell",
        title: () => tAs("the view that corrects it", "Spelling"),
        about: () => t("A word's spelling and meaning"),
        View: later(() => import("./puzzles/spell/view.js")),
      },
    ],
  },
];
const PUZZLES = GROUPS.flatMap((group) => group.puzzles);
// Each of these is reached from the puzzle that has its title.
const VARIANTS = [
  {
    name: "pattern",
    title: () => t("Crossword"),
    View: later(() => import("./puzzles/crossword/pattern.js")),
  },
  {
    name: "scrabble-review",
    title: () => t("Scrabble"),
    View: later(() => import("./puzzles/scrabble/review/view.js")),
  },
];
/** @type {Entry[]} */
export const PAGES = [
  {
    name: "lists",
    title: () => t("Word lists"),
    View: later(() => import("./pages/lists/view.js")),
  },
  { name: "about", title: () => t("About"), View: later(() => import("./pages/about/view.js")) },
];
/** @type {Entry[]} */
export const VIEWS = [...PUZZLES, ...VARIANTS, ...PAGES];
