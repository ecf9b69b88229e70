// A game, turn by turn. The address holds its record, and the turn that is on the board.

import { Lexicon, useAnswer } from "../../../answer.js";
import { html } from "../../../html.js";
import { choiceIn, Menu } from "../../../parts/fields.js";
import { Results } from "../../../parts/results.js";
import { saveFile } from "../../../parts/saving.js";
import { linkBack } from "../../../route.js";
import { t, tAs } from "../../../translation.js";
import { useContext, useEffect, useState } from "../../../vendor/hooks.js";
import { gamesIn } from "../games.js";
import { gridIn, tilesOf } from "../grid.js";
import { BoardFrame, Squares } from "../squares.js";
import { LeadChart } from "./lead.js";
import { OpenRecord } from "./opening.js";
import { Players, Turns } from "./turns.js";

// The faults of a record that can be reviewed all the same.
const MISCOUNTS = ["score-differs", "total-differs", "turn-missing", "cut-off"];

/**
 * @param {{result: import("../../../results.js").GameReview, chosen: number, onStep(turn: number): void}} props
 *   With no turn chosen, it is the board at the end.
 */
function TurnBoard({ result: { turns, board, premiums: layout }, chosen, onStep }) {
  const [bestShownAt, showBestAt] = useState(-1);
  const turn = turns.at(chosen < 0 ? turns.length : chosen);
  const best = turn?.lost ? turn.best : null;
  const isBest = Boolean(best) && bestShownAt === chosen;
  const move = isBest ? best : turn?.played;
  const grid = gridIn((turn?.board ?? board).join("-"), layout);
  const [previous, next] = [turn ? chosen - 1 : turns.length - 1, chosen + 1];
  return html`
    <${BoardFrame} layout=${layout}>
      <${Squares} ...${{ grid, layout }} preview=${move ? tilesOf(move) : []} />
      <div class="board-tools">
        <button type="button" aria-disabled=${previous < 0} onClick=${() => previous < 0 || onStep(previous)}>${t("Previous")}</button>
        <button type="button" aria-disabled=${!turn} aria-pressed=${Boolean(turn) && !isBest} onClick=${() => showBestAt(-1)}>${t("Played")}</button>
        <button type="button" aria-disabled=${!best} aria-pressed=${isBest} onClick=${() => showBestAt(chosen)}>${tAs("a play", "Best")}</button>
        <button type="button" aria-disabled=${next >= turns.length} onClick=${() => next >= turns.length || onStep(next)}>${t("Next")}</button>
      </div>
    <//>`;
}

/** @param {import("../../../route.js").ViewProps} props */
export default function Review({ query, language, change }) {
  const lexicon = useContext(Lexicon);
  const record = query.get("record");
  const games = [["", t("As the record says")], ...gamesIn(language)];
  const params = {
    record: record ?? "",
    tiles: choiceIn(query, "tiles", games) || null,
    exclude: query.get("exclude")?.split(",") ?? [],
    ignore_scores: query.has("ignore_scores") || null,
  };
  const answer = useAnswer("game-review", record ? params : null, true);
  const { result, problem } = answer;
  const form = { query, change, problem };
  const chosen = (Number.parseInt(query.get("turn") ?? "", 10) || 0) - 1;
  const choose = (/** @type {number} */ turn) => change({ turn: `${turn + 1}` }, false, true);
  /** Next and Previous bring their turn into sight, but the chart stays put for another tap. */
  const [stepped, setStepped] = useState(-1);
  useEffect(() => {
    document.querySelector(".turn[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }, [stepped]);

  const fault = JSON.stringify(problem?.named ?? "");
  const isMiscounted = MISCOUNTS.some((name) => fault.includes(`"record-${name}"`));
  const name = query.get("name");
  const save = () => saveFile(`${name}.gcg`, new Blob([result?.record ?? ""]));
  return html`
    <div class=${result ? "scrabble review" : "review"}>
      ${result && html`<${TurnBoard} ...${{ result, chosen }} onStep=${(/** @type {number} */ turn) => [choose(turn), setStepped(turn)]} />`}
      <div class="beside">
        <${Results} form=${form} answer=${answer} summary=${result && t("{count, plural, one {# turn} other {# turns}}", { count: result.turns.length })} labels=${{ record: tAs("a game's record", "This") }} except=${["cut-short"]}>
          ${
            result &&
            html`
              <${Players} players=${result.players} />
              <${LeadChart} ...${{ result, chosen }} onChoose=${choose} />
              <${Turns} ...${{ result, chosen }} onChoose=${choose} />`
          }
        <//>
        <div class="row">
          ${isMiscounted && html`<button type="button" onClick=${() => change({ ignore_scores: "1" }, true)}>${t("Review it anyway")}</button>`}
          ${result && name && html`<button type="button" onClick=${save}>${t("Save as .gcg")}</button>`}
          <a href=${linkBack("scrabble", lexicon)}>${t("Back to the board")}</a>
        </div>
        ${record && !name && html`<${Menu} form=${form} name="tiles" label=${t("Game")} options=${games} />`}
        <${OpenRecord} lexicon=${lexicon} />
      </div>
    </div>`;
}
