import { tilesIn } from "../../alphabet.js";
import { Lexicon } from "../../answer.js";
import { html } from "../../html.js";
import { worded } from "../../messages.js";
import { numberIn, TextInput } from "../../parts/fields.js";
import { offerUndo } from "../../parts/undo.js";
import { release } from "../../release.js";
import { t } from "../../translation.js";
import { useContext, useEffect, useRef, useState } from "../../vendor/hooks.js";
import { daily, deal, linked, resumed } from "./dealing.js";
import { queryOf } from "./finish.js";
import { Round } from "./round.js";
import { idOf, idOfGame, isWon, load, save } from "./saved.js";

/** @typedef {import("./saved.js").Game} Game */

/** @returns {Record<string, string>} */
const customLabels = () => ({
  length: t("Word length"),
  min_words: t("Fewest words"),
  max_words: t("Most words"),
});
/** @type {Record<string, string>} */
const CUSTOM_AT_FIRST = { length: "5", min_words: "8", max_words: "15" };

/** @param {HTMLElement | null} element */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/** @param {{onDeal(settings: import("../../engine/requests.js").Params): void, children: unknown}} props */
function Custom({ onDeal, children }) {
  const [typed, setTyped] = useState(CUSTOM_AT_FIRST);
  const settings = Object.entries(typed).map(([name, text]) => [name, numberIn(text)]);
  return html`
    <details class="custom">
      <summary>${t("Custom game")}</summary>
      <div class="grid">
        ${Object.entries(customLabels()).map(
          ([name, label]) => html`
            <${TextInput} label=${label} inputmode="numeric" value=${typed[name]}
              onInput=${(/** @type {string} */ text) => setTyped({ ...typed, [name]: text })} />`,
        )}
      </div>
      <p class="row"><button type="button" onClick=${() => onDeal(Object.fromEntries(settings))}>${t("Deal")}</button></p>
      ${children}
    </details>`;
}

/** @param {import("../../route.js").ViewProps} props */
export default function Play({ query, change }) {
  const lexicon = useContext(Lexicon);
  const [game, setGame] = useState(/** @type {Game | null} */ (null));
  const [problem, setProblem] = useState(/** @type {(Error & {param?: string}) | null} */ (null));
  const [isCustom, setIsCustom] = useState(false);
  const turn = useRef(0);
  const letters = tilesIn(query.get("letters") ?? "").slice(0, 64);
  const length = Number(query.get("length")) || 5;
  const id = game && idOfGame(game);

  /** @param {Promise<Game>} coming @param {boolean} [step] Whether Back should undo it. @param {boolean} [custom] */
  async function start(coming, step = true, custom = false) {
    const mine = ++turn.current;
    try {
      const next = await coming;
      if (mine !== turn.current) return;
      const left = load().games[id ?? ""];
      setGame(save(next));
      setProblem(null);
      change({ everyday: null, ...queryOf(next) }, step, !step);
      if (step && left?.found.length && !isWon(left) && !left.gaveUp && idOfGame(next) !== id)
        offerUndo(t("You left a game unfinished."), () => start(Promise.resolve(left)));
    } catch (error) {
      if (mine !== turn.current) return;
      setProblem(/** @type {Error} */ (error));
      setIsCustom(custom);
    }
  }

  useEffect(() => {
    if (!letters) start(resumed(lexicon), false);
    else if (idOf(lexicon, letters, length) !== id)
      start(linked(lexicon, letters, length, query.has("everyday")), false);
  }, [lexicon, letters, length]);
  useEffect(() => () => turn.current++, []);

  const fault =
    problem &&
    html`<p key=${turn.current} class="error" role="alert" ref=${reveal}>${worded(problem, customLabels()[problem.param ?? ""])}</p>`;
  return html`
    <div class="playing">
      <div class="row games" role="group" aria-label=${t("New game")}>
        <button type="button" onClick=${() => start(daily(lexicon))}>${t("Daily")}</button>
        ${Object.entries(release.difficulties).map(
          ([name, settings]) =>
            html`<button type="button" onClick=${() => start(deal(lexicon, settings))}>${t("{difficulty, select, easy {easy} medium {medium} hard {hard} other {{difficulty}}}", { difficulty: name })}</button>`,
        )}
      </div>
      ${!isCustom && fault}
      ${game ? html`<${Round} key=${`${id} ${game.day}`} start=${game} onDaily=${() => start(daily(lexicon))} />` : !problem && html`<p class="said">${t("Dealing…")}</p>`}
      <${Custom} onDeal=${(/** @type {import("../../engine/requests.js").Params} */ settings) => start(deal(lexicon, settings), true, true)}>
        ${isCustom && fault}
      <//>
    </div>`;
}
