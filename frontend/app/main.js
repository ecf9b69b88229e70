import { alphabet, tagOf, takeAlphabetOf } from "./alphabet.js";
import { Lexicon } from "./answer.js";
import { keepOffline, startIfKept } from "./engine/offline.js";
import { useStatus } from "./engine/status.js";
import { isModern } from "./engine/support.js";
import { Footer } from "./frame/footer.js";
import { Header } from "./frame/header.js";
import { later } from "./frame/later.js";
import { StartScreen } from "./frame/start-screen.js";
import { html } from "./html.js";
import { followLocale, spokenLanguages } from "./locale.js";
import { fetchCatalogue } from "./messages.js";
import { preferLexicon, preferredLexicon, titleOf, useLexicons } from "./parts/lexicons.js";
import { Meaning } from "./parts/meaning.js";
import { WordLanguage } from "./parts/word-text.js";
import { keepPlaces } from "./places.js";
import { release } from "./release.js";
import { keepAsLastPuzzle, lexiconIn, START_SCREEN, useRoute } from "./route.js";
import { guardDoubleTaps } from "./taps.js";
import { t } from "./translation.js";
import { useEffect, useLayoutEffect, useRef } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { GROUPS, PAGES, VIEWS } from "./views.js";

const TRANSLATION_MS = 200; // A translation that takes longer is put in after the page is shown.
const FIRST_ANSWER_MS = 800;

/** @type {import("./views.js").Entry} */
const START = {
  name: START_SCREEN,
  title: () => t("Choose a puzzle"),
  View: () => html`<${StartScreen} groups=${GROUPS} />`,
};

const LetterKeys = later(() => import("./frame/letter-keys.js"));

function App() {
  const { view, query, change: changeQuery } = useRoute();
  const shown = VIEWS.find((each) => each.name === view) ?? START;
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
  useLayoutEffect(() => {
    // A screen reader is told of the new view, and Tab goes on from its top. An ordinary effect
    // comes a frame later, and could take the focus from where a quick key had just put it.
    if (!firstView.current) heading.current?.focus({ preventScroll: true });
    firstView.current = false;
  }, [name]);

  const isPuzzle = !PAGES.includes(shown);
  useEffect(() => {
    if (isPuzzle && shown !== START) keepAsLastPuzzle(name, query);
  }, [name, query]);
  // A browser in the word list's own language has a keyboard for it.
  const furtherLetters = spokenLanguages()[0] !== language && alphabet.letters.match(/[^a-z]/gu);
  const isLacking = own && named && named !== lexicon && name !== "lists";
  return html`
    <${Header} views=${VIEWS} shown=${shown} lists=${all} lexicon=${lexicon} onChoose=${choose} />
    ${furtherLetters && html`<${LetterKeys} letters=${furtherLetters} />`}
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
