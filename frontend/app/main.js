import { Lexicon } from "./answer.js";
import { keepOffline } from "./engine/offline.js";
import { html } from "./html.js";
import { Indicator } from "./parts/indicator.js";
import { later } from "./parts/later.js";
import { release } from "./release.js";
import { linkTo, useRoute } from "./route.js";
import { useEffect, useRef } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { Jumble } from "./views/jumble.js";

const PUZZLES = [
  { name: "jumble", title: "Jumble", View: Jumble },
  {
    name: "unscramble",
    title: "Unscramble",
    View: later(() => import("./views/unscramble.js"), "Unscramble"),
  },
  { name: "pattern", title: "Pattern", View: later(() => import("./views/pattern.js"), "Pattern") },
  { name: "phrases", title: "Phrases", View: later(() => import("./views/phrases.js"), "Phrases") },
  { name: "wordle", title: "Wordle", View: later(() => import("./views/wordle.js"), "Wordle") },
  {
    name: "countdown",
    title: "Countdown",
    View: later(() => import("./views/countdown.js"), "Countdown"),
  },
  { name: "play", title: "Play", View: later(() => import("./views/play.js"), "Play") },
];
const VIEWS = [
  ...PUZZLES,
  { name: "about", title: "About", View: later(() => import("./views/about.js"), "About") },
];

function App() {
  const { view, query, change } = useRoute(VIEWS[0].name);
  const { name, title, View } = VIEWS.find((each) => each.name === view) ?? VIEWS[0];
  const lexicon = release.defaultLexicon;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const firstView = useRef(true);

  useEffect(() => void keepOffline(lexicon), [lexicon]);
  useEffect(() => {
    document.title = `${title} · wordrack`;
    // A screen reader is told of the new view, and Tab goes on from its top.
    if (!firstView.current) heading.current?.focus();
    firstView.current = false;
  }, [title]);

  return html`
    <header class="masthead">
      <a class="brand" href=${linkTo(VIEWS[0].name, "")}>
        <span class="brand-tile" aria-hidden="true" />wordrack
      </a>
      <${Indicator} />
      <nav aria-label="Puzzles">
        ${PUZZLES.map(
          (each) => html`
            <a href=${linkTo(each.name)} aria-current=${each.name === name ? "page" : null}>
              ${each.title}
            </a>`,
        )}
      </nav>
    </header>
    <main>
      <h1 tabindex="-1" class=${name === "about" ? "" : "unseen"} ref=${heading}>${title}</h1>
      <${Lexicon.Provider} value=${lexicon}>
        <${View} key=${name} query=${query} change=${change} />
      <//>
    </main>
    <footer><a href=${linkTo("about")}>About</a></footer>`;
}

document.getElementById("loading")?.remove();
render(html`<${App} />`, document.body);
