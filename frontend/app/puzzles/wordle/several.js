// Wordle on several boards. A new guess is a `draft` until its colours are done, since they take
// many taps, and advice on half of them would mislead.

import { alphabet, tilesIn, upper } from "../../alphabet.js";
import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { choiceIn, Field, Fields, Menu, Switch } from "../../parts/fields.js";
import { Filters } from "../../parts/filters.js";
import { focusResults, Results } from "../../parts/results.js";
import { clearUndoably } from "../../parts/undo.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { BestGuess, Refused, SUGGESTED, Suggestions } from "./advice.js";
import { Mends, mended, rowsIn, rowText } from "./board.js";
import { Coloring } from "./coloring.js";
import { POSSIBLE_ANSWERS } from "./counts.js";
import { GuessField } from "./guess.js";
import { Overview } from "./overview.js";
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
import { answerOn, forSolver, knownColors, rowsOn } from "./sheet.js";

/** @typedef {import("./board.js").Row} Row */

const WORDS_A_BOARD = 4;
const SPARE_TURNS = [5, 2, 3, 4, 6, 7, 8, 10]; // The usual comes first.

/** @param {import("../../route.js").ViewProps} props */
export function SeveralBoards({ query, change }) {
  const boards = [...Array(boardsIn(query)).keys()];
  const rows = rowsIn(query);
  const [draft] = rowsIn(query, "draft");
  const length =
    (rows[0] ?? draft)?.word.length ?? Number(choiceIn(query, "length", lengthChoices()));
  const allowed = SPARE_TURNS.map((spare) => Array(2).fill(String(boards.length + spare)));
  const turns = Number(choiceIn(query, "turns", allowed));
  const metric = choiceIn(query, "metric", metricChoices());
  const played = forSolver(rows, boards);
  const answers = boards.map((board) => answerOn(rows, board));
  const unsolved = answers.filter((each) => !each).length;
  const lost = unsolved > 0 && played.length >= turns;

  const shared = { ...rulesIn(query), boards: boards.length, turns };
  const asked = { rows: played.map(rowText), length, metric, suggest: lost ? 0 : SUGGESTED };
  const answer = useAnswer("wordle", { ...asked, ...shared, limit: WORDS_A_BOARD }, true);
  const { result, problem } = answer;
  const form = { query, change, problem, filters: ["guess_level", "turns"] };
  const [best, ...others] = result?.suggestions ?? [];
  // For a moment after a change, the problem is still that of the rows before it.
  const mends = (problem?.mends ?? []).filter((each) => rows[each.row - 1]?.word[each.square - 1]);
  const missed = (query.get("answer") ?? "").split(/[\s,/]+/).map((each) => tilesIn(each));
  const given = missed.filter((word) => word.length === length);
  const reviewing = !problem && (!unsolved || (lost && given.length === unsolved));

  /** The row that was tapped, to colour again. Otherwise one that clashes is shown, or the last. */
  const [tapped, setTapped] = useState(/** @type {number | null} */ (null));
  const all = draft ? [...rows, draft] : rows;
  const at = Math.min(tapped ?? (mends[0]?.row ?? all.length) - 1, all.length - 1);

  /** @param {Row[]} done @param {Row} [next] */
  const setRows = (done, next) =>
    change(
      {
        boards: String(boards.length),
        rows: done.map(rowText),
        draft: next ? rowText(next) : null,
      },
      true,
    );
  /** A word with the colours that are known. @param {string} word @param {Row[]} before @returns {Row} */
  function started(word, before) {
    const sets = boards.map((board) => {
      if (answerOn(before, board)) return "";
      const left = before === rows ? result?.boards[board] : null;
      const isSure = left?.total === 1 && left.words[0].word === word;
      return isSure ? "G".repeat(length) : knownColors(word, rowsOn(before, board));
    });
    return { word, colors: sets.join("/") };
  }
  /** A word that is not yet done gives way to the new one. @param {string} word */
  function play(word) {
    if (lost) return change({ answer: [...given, word].slice(-unsolved).join(" ") }, true);
    setTapped(null);
    setRows(rows, started(word, rows));
    document.querySelector(".coloring")?.scrollIntoView({ block: "nearest" });
  }
  /** Typing the next guess says that the last is done. @param {Row[]} typed */
  function type([row]) {
    setTapped(null);
    if (row) setRows(all, started(row.word, all));
    else setRows(rows);
  }
  function finish() {
    setTapped(null);
    setRows(all);
    focusResults();
  }
  /** @param {Row} row */
  function color(row) {
    setTapped(at);
    if (at < rows.length) setRows(rows.with(at, row), draft);
    else setRows(rows, row);
  }
  function takeBack() {
    setTapped(null);
    const kept = { rows: all.slice(0, -1).map(rowText), boards: String(boards.length) };
    clearUndoably(
      form,
      ["rows", "draft"],
      t("{word} removed.", { word: upper(all[all.length - 1].word) }),
      kept,
    );
  }
  const strike = (/** @type {string} */ word) =>
    change({ exclude: [...shared.exclude, word] }, true);
  const [games, setGames] = useState(0);
  function newGame() {
    setGames(games + 1);
    const kept = { boards: String(boards.length) };
    clearUndoably(form, ["rows", "draft", "answer", "exclude"], t("Game cleared."), kept);
  }

  const entry = !unsolved
    ? html`<p class="headword">${t("Solved in {turns}.", { turns: played.length })}</p>`
    : lost
      ? html`<${Field} form=${form} name="answer" label=${t("The answers that you missed")} hideLabel large
          placeholder=${unsolved > 1 ? t("What were the answers?") : t("What was the answer?")}
          hint=${t("Out of turns. For a review, give the {count, plural, one {# answer} other {# answers}} that you missed, in the boards' order.", { count: unsolved })} />`
      : html`<${GuessField} key=${games} rows=${[]} setRows=${type} takesSquares=${false} length=${length} />`;
  /** Each board's, if the game is over. */
  const everyAnswer = () => {
    const rest = [...given];
    return answers.map((each) => each ?? rest.shift()).join();
  };
  const summary = t("Turn {turn} of {turns}", { turn: played.length + 1, turns });
  return html`
    <div class=${`split wordle several${query.has("contrast") ? " high-contrast" : ""}`}>
      <${Fields}>
        <div class="entry">${entry}</div>
        ${!all.length && html`<${BoardsMenu} form=${form} />`}
        ${
          all.length > 0 &&
          html`<div class="row played" lang=${alphabet.lang} role="group" aria-label=${t("Guesses")}>
            ${all.map((row, number) => html`<button type="button" aria-pressed=${number === at} onClick=${() => setTapped(number)}>${row.word}</button>`)}
            <button type="button" class="quiet remove" aria-label=${t("Remove {word}", { word: all[all.length - 1].word })} onClick=${takeBack} />
          </div>`
        }
        <${Coloring} row=${all[at]} earlier=${all.slice(0, Math.max(0, at))} onColor=${color} ...${{ boards, length, mends }} />
        ${draft && html`<p class="row done"><button type="button" class="primary" onClick=${finish}>${t("Done")}</button><span class="hint">${t("Tap each letter that isn't grey.")}</span></p>`}
        <${Filters} form=${form}>
          <${AdviceMenus} form=${form} isNew=${!all.length} />
          <${Menu} form=${form} name="turns" label=${t("Turns")} options=${allowed} />
          <${Switch} form=${form} name="contrast" label=${t("High contrast")} />
        <//>
      <//>
      <div>
        ${
          reviewing
            ? html`<div class="results" tabindex="-1"><${Review} colors=${played.map((row) => row.colors)}
                params=${{ guesses: played.map((row) => row.word), answer: everyAnswer(), ...shared }} /></div>`
            : html`
              <${Results} form=${form} answer=${answer} counts=${POSSIBLE_ANSWERS} paged=${false} labels=${fieldLabels()}
                summary=${lost ? t("Out of turns") : summary} first=${best?.word} advice=${t("Check each row against the game.")}>
                ${draft ? html`<p class="best-guess">${t("Colour {word} to get your next guess.", { word: upper(draft.word) })}</p>` : best && html`<${BestGuess} ...${{ best, play, strike }} />`}
              <//>`
        }
        <${Mends} rows=${rows} mends=${mends} onMend=${(/** @type {import("./board.js").Mend} */ mend) => setRows(mended(rows, mend), draft)} />
        ${rows.length > 0 && html`<${Overview} rows=${rows} found=${result?.boards} ...${{ boards, play }} />`}
        ${others.length > 0 && !draft && html`<${Suggestions} suggestions=${others} ...${{ metric, play, strike }} />`}
        <${Refused} form=${form} />
        ${all.length > 0 && html`<p class="row"><button type="button" onClick=${newGame}>${t("New game")}</button></p>`}
      </div>
    </div>`;
}
