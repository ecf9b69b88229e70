import { tilesIn, upper } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { Example } from "../../parts/example.js";
import { choiceIn, Field, Fields, Switch } from "../../parts/fields.js";
import { Filters, offsetIn } from "../../parts/filters.js";
import { Results } from "../../parts/results.js";
import { clearUndoably } from "../../parts/undo.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { BestGuess, PossibleAnswers, Refused, SUGGESTED, Suggestions } from "./advice.js";
import { Board, Mends, mended, rowsIn, rowText, settled, shownColors, TURNS } from "./board.js";
import { POSSIBLE_ANSWERS } from "./counts.js";
import { GuessField } from "./guess.js";
import { Review } from "./review.js";
import {
  AdviceMenus,
  BoardsMenu,
  boardsIn,
  fieldLabels,
  lengthChoices,
  metricChoices,
  rulesIn,
} from "./settings.js";
import { SeveralBoards } from "./several.js";

const PAGE_SIZE = 24;
const EXAMPLES = {
  en: { rows: ["crane:-Y--G"] },
  nb: { rows: ["reise:Y---G"] },
  de: { rows: ["laute:-Y--G"] },
  fr: { rows: ["carte:--Y-G"] },
  es: { rows: ["cerdo:--Y-G"] },
  sv: { rows: ["stare:--Y-G"] },
  da: { rows: ["rense:Y---G"] },
  nl: { rows: ["laten:-Y-G-"] },
  it: { rows: ["carte:--Y-G"] },
  pt: { rows: ["certo:--Y-G"] },
  pl: { rows: ["kreta:-Y--G"] },
};

/** @param {import("../../route.js").ViewProps} props */
export default function Wordle(props) {
  return html`<${boardsIn(props.query) > 1 ? SeveralBoards : OneBoard} ...${props} />`;
}

/** @param {import("../../route.js").ViewProps} props */
function OneBoard({ query, change }) {
  const rows = rowsIn(query);
  const colored = rows.filter((row) => row.colors);
  const length = rows[0]?.word.length ?? Number(choiceIn(query, "length", lengthChoices()));
  const exclude = query.getAll("exclude");
  const metric = choiceIn(query, "metric", metricChoices());
  const shared = rulesIn(query);
  const asked = { rows: colored.map(rowText), length, metric };
  const won = /^G+$/.test(colored.at(-1)?.colors ?? "");
  const lost = !won && rows.length === TURNS && colored.length === TURNS && !query.has("longer");
  const params = {
    ...asked,
    ...shared,
    offset: offsetIn(query) || null,
    limit: PAGE_SIZE,
    suggest: lost ? 0 : SUGGESTED,
  };
  const answer = useAnswer("wordle", params, true);
  const { problem } = answer;
  const form = {
    query,
    change,
    problem,
    filters: ["strict", "guess_level", ...(lost ? [] : ["answer"])],
  };
  const { words = [], suggestions = [] } = answer.result ?? {};
  const [best, ...others] = lost ? [] : suggestions;
  const given = tilesIn(query.get("answer") ?? "");
  const reviewing = !problem && (won || (given.length === length && colored.length > 0));
  const uncolored = rows.find((row) => !row.colors);
  // The solver numbers only the rows that have colours.
  // For a moment after a change, the problem is still that of the rows before it.
  const mends = (problem?.mends ?? [])
    .filter((each) => colored[each.row - 1]?.word[each.square - 1])
    .map((each) => ({ ...each, row: rows.indexOf(colored[each.row - 1]) + 1 }));

  /** @param {import("./board.js").Row[]} all */
  const setRows = (all) => change({ rows: all.map(rowText) }, true);
  const keepColors = () => setRows(settled(rows));
  /** A word that is not yet coloured gives way to the new one. @param {string} word */
  function play(word) {
    if (lost) change({ answer: word }, true);
    else setRows([...colored, { word, colors: "" }]);
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }
  /** @param {string} word */
  const strike = (word) => change({ exclude: [...exclude, word] }, true);
  const [games, setGames] = useState(0);
  function newGame() {
    setGames(games + 1);
    clearUndoably(form, ["rows", "answer", "exclude", "longer"], t("Game cleared."));
  }

  const answerField = html`
    <${Field} form=${form} name="answer" label=${t("Lost? The answer")} hideLabel=${lost} large=${lost}
      placeholder=${lost ? t("What was the answer?") : ""} hint=${lost && t("Out of turns. Give the answer for a review.")} />`;
  const guessField = html`<${GuessField} key=${games} ...${{ rows, length, setRows }} />`;
  const example = html`
    <${Example} form=${form} label=${t("Try a game")} examples=${EXAMPLES}>
      ${t("Your best next guess, from the colours so far.")}
    <//>`;
  return html`
    <div class=${query.has("contrast") ? "split wordle high-contrast" : "split wordle"}>
      <${Fields}>
        <div class="entry">
          ${won ? html`<p class="headword">${t("Solved in {turns}.", { turns: colored.length })}</p>` : lost ? answerField : guessField}
        </div>
        <div class="beside-board">
          <${Board} rows=${rows} length=${length} setRows=${setRows} mends=${mends} />
          <div>
            <${Switch} form=${form} name="hard" label=${t("Hard mode")} />
            <button type="button" aria-disabled=${!rows.length} onClick=${newGame}>${t("New game")}</button>
            ${!rows.length && html`<${BoardsMenu} form=${form} />`}
            ${uncolored && html`<p class="hint">${t("Tap the tiles to colour them.")}</p><button type="button" onClick=${keepColors}>${shownColors(uncolored, rows).includes("G") ? t("The rest are grey") : t("All grey")}</button>`}
            ${lost && html`<button type="button" class="quiet" onClick=${() => change({ longer: "1" }, true)}>${t("I have more turns")}</button>`}
          </div>
        </div>
        <${Filters} form=${form}>
          <${AdviceMenus} form=${form} isNew=${!rows.length} />
          ${!lost && answerField}
          <${Switch} form=${form} name="strict" label=${t("Strict: no greys, yellows move")} />
          <${Switch} form=${form} name="contrast" label=${t("High contrast")} />
        <//>
      <//>
      <div>
        ${
          reviewing
            ? html`<div class="results"><${Review} colors=${colored.map((row) => row.colors)} params=${{ guesses: colored.map((row) => row.word), answer: won ? null : given, ...shared }} /></div>`
            : html`
              <${Results} form=${form} answer=${answer} counts=${POSSIBLE_ANSWERS} size=${PAGE_SIZE}
                first=${words[0]?.word} paged=${colored.length > 0} labels=${fieldLabels()}
                advice=${t("No word fits these colours. Check each row against the game.")} empty=${!rows.length && example}>
                ${uncolored ? html`<p class="best-guess">${t("Colour {word} to get your next guess.", { word: upper(uncolored.word) })}</p>` : best && html`<${BestGuess} ...${{ best, play, strike }} />`}
                ${colored.length > 0 && words.length > 0 && html`<h2>${t("It may be")}</h2><${PossibleAnswers} words=${words} play=${play} />`}
                ${others.length > 0 && !uncolored && html`<${Suggestions} suggestions=${others} ...${{ metric, play, strike }} />`}
              <//>`
        }
        <${Mends} rows=${rows} mends=${mends} onMend=${(/** @type {import("./board.js").Mend} */ mend) => setRows(mended(rows, mend))} />
        <${Refused} form=${form} />
      </div>
    </div>`;
}
