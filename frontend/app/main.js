import { Lexicon } from "./answer.js";
import { keepOffline } from "./engine/offline.js";
import { html } from "./html.js";
import { Indicator } from "./parts/indicator.js";
import { release } from "./release.js";
import { linkTo, useRoute } from "./route.js";
import { useEffect, useRef } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { About } from "./views/about.js";
import { Countdown } from "./views/countdown.js";
import { Jumble } from "./views/jumble.js";
import { Pattern } from "./views/pattern.js";
import { Phrases } from "./views/phrases.js";
import { Unscramble } from "./views/unscramble.js";
import { Wordle } from "./views/wordle.js";

const PUZZLES = [
  { name: "jumble", title: "Jumble", View: Jumble },
  { name: "unscramble", title: "Unscramble", View: Unscramble },
  { name: "pattern", title: "Pattern", View: Pattern },
  { name: "phrases", title: "Phrases", View: Phrases },
  { name: "wordle", title: "Wordle", View: Wordle },
  { name: "countdown", title: "Countdown", View: Countdown },
];
const VIEWS = [...PUZZLES, { name: "about", title: "About", View: About }];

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
