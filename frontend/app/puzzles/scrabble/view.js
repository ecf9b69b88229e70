import { alphabet, upper } from "../../alphabet.js";
import { Lexicon, useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { Example } from "../../parts/example.js";
import { choiceIn, Field, Menu } from "../../parts/fields.js";
import { Filters, listingParams } from "../../parts/filters.js";
import { keepFocus } from "../../parts/keyboard.js";
import { NearerWords } from "../../parts/lexicons.js";
import { focusResults, Results } from "../../parts/results.js";
import { release } from "../../release.js";
import { linkBack } from "../../route.js";
import { t, tagged } from "../../translation.js";
import { useContext, useState } from "../../vendor/hooks.js";
import { Challenge, Fold, RackEmptied, Unseen } from "./between.js";
import { Board } from "./board.js";
import { PLAYS } from "./counts.js";
import { EndgameLine, shownAt } from "./endgame.js";
import { FIELDS } from "./fields.js";
import { Games, gamesIn } from "./games.js";
import { bracketed, gridIn, linkText, rowsOf, tilesOf, withTiles } from "./grid.js";
import { layoutIn, layoutText } from "./layout.js";
import { idOf, Plays } from "./plays.js";
import { usePosition } from "./position.js";
import { PremiumBoard, PremiumTools } from "./premiums.js";
import { Rack, tilesOnRack } from "./rack.js";
import { recordOf } from "./record.js";
import { linkToReview, OpenRecord } from "./review/opening.js";
import { TurnList } from "./turn-list.js";
import { afterTyping, haveTheyPassed, passBy, turnsIn, turnsText, whose } from "./turns.js";

const PAGE_SIZE = 20;
const sortChoices = () => [
  ["best", t("Best play")],
  ["score", t("Top score")],
];

/** @param {import("../../route.js").ViewProps & {choose(name: string): void}} props */
export default function Scrabble(props) {
  return alphabet.isBuiltIn
    ? html`<${Game} ...${props} />`
    : html`<p class="note">${t("There are no published tiles for this word list's alphabet, so it can't be played on a board. Unscramble finds the words in a rack.")}</p>`;
}

/** @param {import("../../route.js").ViewProps & {choose(name: string): void}} props */
function Game({ query, language, change, choose }) {
  const lexicon = useContext(Lexicon);
  const titles = gamesIn(language);
  const tiles = choiceIn(query, "tiles", titles);
  const values = release.games[tiles].values[language];
  const texts = Object.fromEntries(FIELDS.map((each) => [each, query.get(each) ?? ""]));
  const position = /** @type {import("./fields.js").Position} */ ({ ...texts, lexicon, tiles });
  const { board, letters, exclude } = position;
  const premiums = layoutIn(position.premiums);
  const layout = premiums ?? release.games[tiles].layout;
  const grid = gridIn(board, layout);
  const rack = tilesOnRack(letters);
  const turns = turnsIn(position.turns, grid);
  const struck = exclude.split(",").filter(Boolean);

  const [chosenId, setChosenId] = useState("");
  const [chosenStep, setStep] = useState(0);
  const [isSettingPremiums, setSettingPremiums] = useState(false);
  const { name, setName, hasCaughtUp, canUndo, adjust, edit, open, undo } = usePosition(
    position,
    change,
    () => [setChosenId(""), setStep(0)],
  );
  const isNew = !board && !letters && !name && !position.premiums;
  /** @type {typeof change} */
  function changeField(changes, step = false) {
    const own = FIELDS.filter((each) => each in changes).map((each) => [each, changes[each] ?? ""]);
    if (own.length) adjust(Object.fromEntries(own), step);
    else change(changes, step);
  }

  const sort = choiceIn(query, "sort", sortChoices());
  const { level, dialect, ...listing } = listingParams(query);
  const asked = {
    letters,
    board: rowsOf(grid),
    tiles,
    // Premiums that can't be drawn go as they are, for the solver to say what is wrong.
    premiums: premiums ?? position.premiums.split("-").filter(Boolean),
    exclude: struck,
    level,
    dialect,
  };
  const isAsking = letters.trim() && !isSettingPremiums;
  const answer = useAnswer(
    "moves",
    isAsking ? { ...asked, ...listing, sort, limit: PAGE_SIZE } : null,
  );
  const form = { query, change: changeField, problem: answer.problem };
  // For a moment after a change, a result is still that of the board before it.
  const isCurrent = (/** @type {{board: string[]} | undefined} */ result) =>
    upper(result?.board.join() ?? "") === upper(asked.board.join());
  const moves = (isCurrent(answer.result) && answer.result?.moves) || [];
  const chosen = moves.find((move) => idOf(move) === chosenId);
  const previewed = chosen ?? moves[0];

  const isBagEmpty = answer.result?.bag === 0 && Boolean(answer.result.unseen);
  const isEndgame = isBagEmpty && query.has("endgame");
  const passed = haveTheyPassed(turns);
  const isSolving = isEndgame && isCurrent(answer.result);
  const ending = useAnswer("endgame", isSolving ? { ...asked, passed } : null, true);
  const finish = isCurrent(ending.result) ? ending.result : undefined;
  const step = Math.min(chosenStep, (finish?.line.length ?? 1) - 1);
  const shown = isEndgame
    ? finish && shownAt(finish, step)
    : previewed && { preview: tilesOf(previewed) };
  /** @param {boolean} isWanted */
  function showEndgame(isWanted) {
    change({ endgame: isWanted ? "1" : null }, true);
    requestAnimationFrame(focusResults);
  }

  /** Lay the user's play, and any that follow it in turn. @param {import("../../results.js").MoveOrPass[]} line */
  function lay(line) {
    // The user's rack before each turn, and after the last.
    const racks = [letters, ...line.map((_, at) => line[at - (at % 2)].leave)];
    const played = line.map((move, at) => ({
      squares: tilesOf(move).map(([square]) => square),
      by: at % 2 ? "them" : "you",
      rack: tilesOnRack(racks[at]),
      swapped: [],
    }));
    edit({
      board: linkText(withTiles(grid, line.flatMap(tilesOf))),
      letters: racks.at(-1),
      turns: turnsText([...turns, ...played]),
    });
    focusResults();
    scrollTo(0, 0);
  }
  /** @param {import("./grid.js").Grid} next */
  const type = (next) =>
    edit({ board: linkText(next), turns: turnsText(afterTyping(turns, grid, next, rack)) }, false);
  /** @param {import("./turns.js").Turn[]} next */
  const setTurns = (next, kept = letters) => edit({ turns: turnsText(next), letters: kept }, false);
  const togglePassed = () =>
    setTurns(passed ? turns.slice(0, -1) : [...turns, passBy("them", rack)]);
  /** @param {string[] | null} next */
  const setPremiums = (next) => edit({ premiums: next ? layoutText(next) : "" }, false);
  /** @param {boolean} isWanted */
  function showPremiums(isWanted) {
    setSettingPremiums(isWanted);
    scrollTo(0, 0);
    if (!isWanted) requestAnimationFrame(focusResults);
  }
  const setStruck = (/** @type {string[]} */ words) => edit({ exclude: words.join() });
  const askingForRack = whose(turns, grid).at(-1)
    ? html`<${RackEmptied} game=${tiles} grid=${grid} />`
    : html`<p class="advice">${t("Type your rack to see the plays.")}</p>`;
  const example = board
    ? askingForRack
    : html`
      <${Example} form=${form} label=${t("Try a game")} examples=${{ any: { board: language === "en" && layout.length === 15 ? "-------3WINDY" : "", letters: "adeegi?" } }}>
        ${t("Tap a square, and type a word.")}
      <//>`;
  const gameMenu = html`<${Menu} form=${form} name="tiles" label=${t("Game")} options=${titles} />`;
  const doubles = Object.keys(values).filter((tile) => tile.length > 1);
  if (isSettingPremiums)
    return html`
      <div class="scrabble">
        <${PremiumBoard} layout=${layout} onChange=${setPremiums} />
        <div class="beside">
          <${PremiumTools} layout=${layout} isOwn=${!position.premiums} onChange=${setPremiums}
            onUndo=${canUndo ? undo : undefined} onDone=${() => showPremiums(false)} />
        </div>
      </div>`;

  const plays = html`
    <${Results} form=${form} answer=${answer} counts=${PLAYS} size=${PAGE_SIZE} first=${moves[0] && t("{word} at {square}", { word: moves[0].word, square: moves[0].at })}
      labels=${{ board: t("The board") }} empty=${!letters.trim() && example} advice=${t("These tiles can't be played here.")}>
      ${answer.result?.unseen === "" && html`<p class="note">${t("The other player has no tiles left, so the game is over.")}</p>`}
      ${isBagEmpty && html`<button type="button" class="primary offer" onClick=${() => showEndgame(true)}>${t("Solve the endgame")}</button>`}
      ${
        moves.length > 0 &&
        html`<${Plays} moves=${moves} chosen=${chosen} onChoose=${(/** @type {import("../../results.js").Move} */ move) => setChosenId(idOf(move))}
          onLay=${(/** @type {import("../../results.js").Move} */ move) => lay([move])} onStrike=${(/** @type {string} */ word) => setStruck([...struck, word])} />`
      }
    <//>`;
  /** @param {string} view */
  const linkToView = (view) => (/** @type {string} */ text) =>
    html`<a href=${linkBack(view, lexicon)}>${text}</a>`;
  const record = recordOf({ turns, grid, tiles, premiums, opponent: name });
  const review = { lexicon, record, name: name || "game", ...(exclude && { exclude }) };
  return html`
    <div class="scrabble">
      <div class="rack-row">
        <${Field} form=${form} name="letters" label=${t("Your rack")} placeholder=${t("? is a blank")} />
        ${letters ? html`<${Rack} tiles=${rack} values=${values} />` : gameMenu}
      </div>
      ${
        doubles.length > 0 &&
        html`<div class="row doubles">${doubles.map(
          (tile) =>
            html`<button type="button" onMouseDown=${keepFocus} onClick=${() => changeField({ letters: letters + bracketed(tile) })}>${t("Add {tile}", { tile: upper(tile) })}</button>`,
        )}</div>`
      }
      <${Board} key=${`${layout.length} ${layout[0].length}`} ...${{ grid, layout, values, ...shown }} onChange=${type}>
        <button type="button" aria-disabled=${!canUndo} onClick=${undo}>${t("Undo")}</button>
        <button type="button" aria-disabled=${isNew}
          onClick=${() => isNew || edit({ name: "", board: "", letters: "", exclude: "", premiums: "", turns: "" })}>${t("New game")}</button>
      <//>
      <div class="beside">
        ${hasCaughtUp && name && html`<p class="note" role="status">${t("{name} was changed in another tab.", { name })}</p>`}
        <${NearerWords} ...${{ tiles, lexicon, choose }} />
        <${Filters} form=${form} folded>
          ${letters && gameMenu}
          <${Menu} form=${form} name="sort" label=${t("Order")} options=${sortChoices()} />
        <//>
        ${
          isEndgame
            ? html`<${EndgameLine} form=${form} answer=${{ ...ending, result: finish }} step=${step} onStep=${setStep}
                passed=${passed} onPassed=${togglePassed} isTheirTurn=${turns.at(-1)?.by === "you"}
                onLay=${() => finish && lay(finish.line.slice(0, step + 1))} onClose=${() => showEndgame(false)} />`
            : plays
        }
        ${
          struck.length > 0 &&
          html`<h2>${t("Struck out")}</h2><div class="row">${struck.map(
            (word) =>
              html`<button type="button" aria-label=${t("Allow {word} again", { word })} onClick=${() => setStruck(struck.filter((each) => each !== word))}><s>${word}</s></button>`,
          )}</div>`
        }
        <${Fold} title=${t("Unseen tiles")}><${Unseen} game=${tiles} ...${{ grid, rack }} /><//>
        <${Fold} title=${t("Judge a challenge")}><${Challenge} /><//>
        <${Fold} title=${t("Turns, passes and swaps")}><${TurnList} ...${{ turns, grid, rack }} onChange=${setTurns} /><//>
        <div class="row game-tools">
          <button type="button" onClick=${() => showPremiums(true)}>${t("Set the premium squares")}</button>
          ${turns.length > 0 && html`<a href=${linkToReview(review)}>${t("Review or save this game")}</a>`}
        </div>
        <${Games} position=${position} name=${name} onName=${setName}
          onOpen=${(/** @type {import("./fields.js").Game} */ game) => [open(game), scrollTo(0, 0)]} />
        <${OpenRecord} lexicon=${lexicon} />
        <p class="hint" id="board-keys">${t("On the board, the arrow keys move, Space turns between across and down, ? marks the last tile as a blank, and Enter goes to the rack.")}</p>
        <p class="hint">${tagged("A play's value is its score plus what the tiles that it keeps are worth. The built-in words are no official list: <lists>import your game's own</lists>. With no board, <unscramble>unscramble a rack</unscramble>.", {}, { lists: linkToView("lists"), unscramble: linkToView("unscramble") })}</p>
      </div>
    </div>`;
}
