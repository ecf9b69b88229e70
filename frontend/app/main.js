import { alphabet, tagOf, takeAlphabetOf } from "./alphabet.js";
import { Lexicon } from "./answer.js";
import { keepOffline, startIfKept } from "./engine/offline.js";
import { useStatus } from "./engine/status.js";
import { isModern } from "./engine/support.js";
import { Footer } from "./frame/footer.js";
import { Header } from "./frame/header.js";
import { later } from "./frame/later.js";
import { LetterKeys } from "./frame/letter-keys.js";
import { html } from "./html.js";
import { followLocale } from "./locale.js";
import { fetchCatalogue } from "./messages.js";
import { preferLexicon, preferredLexicon, titleOf, useLexicons } from "./parts/lexicons.js";
import { Meaning } from "./parts/meaning.js";
import { WordLanguage } from "./parts/word-text.js";
import { keepPlaces } from "./places.js";
import Jumble from "./puzzles/jumble/view.js";
import { release } from "./release.js";
import { lexiconIn, useRoute } from "./route.js";
import { guardDoubleTaps } from "./taps.js";
import { t, tAs } from "./translation.js";
import { useEffect, useRef } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";

const TRANSLATION_MS = 200; // A translation that takes longer is put in after the page is shown.
const FIRST_ANSWER_MS = 800;

/**
 * @typedef {object} Entry
 * @property {string} name It is part of every link to the view, so it never changes. A title may.
 * @property {() => string} title
 * @property {(props: any) => unknown} View
 * @property {string[]} [ofOneLanguage] The parameters that are dropped when the word list changes.
 */

/** @type {Entry[]} */
const PUZZLES = [
  { name: "jumble", title: () => t("Jumble"), View: Jumble },
  {
    name: "unscramble",
    title: () => t("Unscramble"),
    View: later(() => import("./puzzles/unscramble/view.js")),
  },
  {
    name: "scrabble",
    title: () => t("Scrabble"),
    View: later(() => import("./puzzles/scrabble/view.js")),
  },
  {
    name: "crossword",
    title: () => t("Crossword"),
    View: later(() => import("./puzzles/crossword/view.js")),
  },
  {
    name: "phrases",
    title: () => t("Anagrams"),
    View: later(() => import("./puzzles/phrases/view.js")),
    ofOneLanguage: ["include", "exclude"],
  },
  {
    name: "wordle",
    title: () => t("Wordle"),
    View: later(() => import("./puzzles/wordle/view.js")),
    ofOneLanguage: ["rows", "draft", "answer", "exclude", "longer"],
  },
  { name: "bee", title: () => t("Bee"), View: later(() => import("./puzzles/bee/view.js")) },
  {
    name: "countdown",
    title: () => t("Countdown"),
    View: later(() => import("./puzzles/countdown/view.js")),
  },
  {
    name: "grid",
    title: () => t("Solve a grid"),
    View: later(() => import("./puzzles/grid/view.js")),
  },
  {
    name: "fill",
    title: () => t("Make a crossword"),
    View: later(() => import("./puzzles/fill/view.js")),
  },
  {
    name: "codeword",
    title: () => t("Codeword"),
    View: later(() => import("./puzzles/codeword/view.js")),
  },
  {
    name: "cryptogram",
    title: () => t("Cryptogram"),
    View: later(() => import("./puzzles/cryptogram/view.js")),
  },
  {
    name: "spell",
    title: () => tAs("the view that corrects it", "Spelling"),
    View: later(() => import("./puzzles/spell/view.js")),
  },
  {
    name: "play",
    title: () => tAs("the view with the daily game", "Play"),
    View: later(() => import("./puzzles/play/view.js")),
    ofOneLanguage: ["letters", "length", "everyday"],
  },
];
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
const PAGES = [
  {
    name: "lists",
    title: () => t("Word lists"),
    View: later(() => import("./pages/lists/view.js")),
  },
  { name: "about", title: () => t("About"), View: later(() => import("./pages/about/view.js")) },
];
/** @type {Entry[]} */
const VIEWS = [...PUZZLES, ...VARIANTS, ...PAGES];

function App() {
  const { view, query, change: changeQuery } = useRoute(VIEWS[0].name);
  const shown = VIEWS.find((each) => each.name === view) ?? VIEWS[0];
  const { name, title, View, ofOneLanguage = [] } = shown;
  const { own, imported, all } = useLexicons();
  // Only an address that asks nothing opens in the reader's own language.
  const named = String(query) ? lexiconIn(query) : null;
  const wanted = [named ?? preferredLexicon(), release.defaultLexicon];
  const [chosen = all[0]] = wanted.flatMap((each) => all.filter((list) => list.name === each));
  const { name: lexicon, language } = chosen;
  const isImported = imported.some((list) => list.name === lexicon);
  takeAlphabetOf(chosen);
  // An imported list is indexed from any built-in words in its alphabet, so those must work offline.
  const base = alphabet.isBuiltIn ? language : release.defaultLexicon;
  const downloaded = isImported ? base : lexicon;
  /** @type {typeof changeQuery} */
  const change = (changes, ...how) => changeQuery({ lexicon, ...changes }, ...how);
  /** @param {string} other */
  function choose(other) {
    preferLexicon(other);
    const dropped = ["dialect", ...ofOneLanguage].map((param) => [param, null]);
    changeQuery({ lexicon: other, ...Object.fromEntries(dropped) }, true);
  }
  const { listsFailed, locale } = useStatus();
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const firstView = useRef(true);

  useEffect(() => void (own && keepOffline(downloaded)), [downloaded, Boolean(own)]);
  useEffect(() => {
    document.title = `${title()} · wordrack`;
  }, [name, locale]);
  useEffect(() => {
    if (locale === "en") return;
    setTimeout(fetchCatalogue, FIRST_ANSWER_MS); // So that a note is seldom seen in English first.
  }, [locale]);
  useEffect(() => {
    // A screen reader is told of the new view, and Tab goes on from its top.
    if (!firstView.current) heading.current?.focus({ preventScroll: true });
    firstView.current = false;
  }, [name]);

  const isPuzzle = !PAGES.includes(shown);
  const isLacking = own && named && named !== lexicon && name !== "lists";
  return html`
    <${Header} puzzles=${PUZZLES} shown=${shown} lists=${all} lexicon=${lexicon} onChoose=${choose} />
    <${LetterKeys} />
    <main>
      <h1 tabindex="-1" class=${isPuzzle ? "unseen" : "prose"} ref=${heading}>${title()}</h1>
      ${listsFailed && html`<p class="error" role="alert">${t("This browser won't open your word lists just now, so answers leave them out. Reload the page.")}</p>`}
      ${isLacking && html`<p class="note">${t("This link's word list, {named}, isn't in this browser, so the answers are from {used}.", { named, used: titleOf(lexicon) })}</p>`}
      <${Lexicon.Provider} value=${lexicon}>
        <${WordLanguage.Provider} value=${alphabet.lang ?? tagOf(language)}>
          ${own && html`<${View} key=${isPuzzle ? `${name} ${lexicon}` : name} query=${query} language=${language} change=${change} choose=${choose} />`}
          <${Meaning} />
        <//>
      <//>
    </main>
    <${Footer} pages=${PAGES} view=${name} lexicon=${lexicon} onChoose=${choose} />`;
}

async function start() {
  startIfKept();
  await Promise.race([
    followLocale(),
    new Promise((resolve) => setTimeout(resolve, TRANSLATION_MS)),
  ]);
  guardDoubleTaps();
  keepPlaces();
  document.getElementById("loading")?.remove();
  render(html`<${App} />`, document.body);
}

if (isModern) start();
else import("./vendor/shims.js").then(start);
