// Where games come from: the solver deals them, a link names them, or they were saved.

import { ask } from "../../engine/ask.js";
import { Problem } from "../../engine/problem.js";
import { release } from "../../release.js";
import { t } from "../../translation.js";
import { dateOf, idOf, idOfGame, isWon, load } from "./saved.js";

/** @typedef {import("./saved.js").Game} Game */
/** @typedef {import("../../results.js").Word} Word */

/** @param {string} lexicon @param {string} letters @param {Word[]} words @param {Word[]} valid @param {boolean} everyday @returns {Game} */
function gameOf(lexicon, letters, words, valid, everyday) {
  const required = words.map(({ word }) => word).sort();
  const bonus = valid.map(({ word }) => word).filter((word) => !required.includes(word));
  const fresh = { lexicon, letters, words: required, bonus, found: [], hinted: [], gaveUp: false };
  return load().games[idOf(lexicon, letters, required[0].length)] ?? { ...fresh, everyday };
}

/** @param {string} lexicon @param {import("../../engine/requests.js").Params} settings */
export async function deal(lexicon, settings) {
  const { racks, notes } = await ask("rack", { lexicon, ...settings });
  if (!racks.length)
    throw new Problem({ .../** @type {object} */ (notes[0]), detail: notes[0].text, status: 422 });
  return gameOf(
    lexicon,
    racks[0].letters,
    racks[0].words,
    racks[0].bonus,
    Boolean(settings.everyday),
  );
}

/** @param {string} lexicon @returns {Promise<Game>} */
export async function daily(lexicon) {
  const day = dateOf();
  const { games, days } = load();
  const seed = Number(day.replaceAll("-", ""));
  const begun = games[days[`${lexicon} ${day}`]?.id];
  return begun ?? { ...(await deal(lexicon, { ...release.difficulties.medium, seed })), day };
}

/** The unfinished game, or else today's. @param {string} lexicon */
export async function resumed(lexicon) {
  const { games, current } = load();
  const game = games[current];
  const open = game?.lexicon === lexicon && !isWon(game) && !game.gaveUp;
  return open ? game : daily(lexicon);
}

/** @param {string} lexicon @param {string} letters @param {number} length @param {boolean} everyday */
export async function linked(lexicon, letters, length, everyday) {
  const id = idOf(lexicon, letters, length);
  const saved = load().games[id];
  if (!saved?.day && length === release.difficulties.medium.length) {
    const todays = await daily(lexicon).catch(() => null);
    if (todays && idOfGame(todays) === id) return todays;
  }
  if (saved) return saved;
  const params = { lexicon, letters, min_length: length, max_length: length, limit: 1000 };
  const lists = [{ ...params, level: "familiar", everyday }, params].map((each) =>
    ask("words", each),
  );
  const [required, valid] = await Promise.all(lists);
  if (!required.total)
    throw new Problem({ detail: t("This link's letters make no puzzle."), status: 422 });
  return gameOf(lexicon, letters, required.words, valid.words, everyday);
}
