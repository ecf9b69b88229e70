// One game being played.

import { ask } from "../engine/ask.js";
import { html } from "../html.js";
import { define } from "../parts/meaning.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { Finish, Share } from "./finish.js";
import { isBeingSaved, isWon, save } from "./saved.js";
import { Table } from "./table.js";

/** @typedef {import("./saved.js").Game} Game */

/** How many of a word's letters hints have shown. @param {Game} game @param {string} word */
const lettersHinted = (game, word) => game.hinted.filter((each) => each === word).length;

/** @param {{game: Game, word: string}} props */
function Slot({ game, word }) {
  const found = game.found.includes(word);
  if (found || game.gaveUp) {
    return html`
      <li key="shown"><button type="button" class=${found ? "word found" : "word rare"} onClick=${() => define(word)}
      >${word}${!found && html`<span class="unseen">, missed</span>`}</button></li>`;
  }
  const shown = word.slice(0, lettersHinted(game, word));
  return html`
    <li class="word unfound">
      ${shown}<span aria-hidden="true" data-gaps=${"·".repeat(word.length - shown.length)} />
      <span class="unseen">${shown ? ", and the rest to find" : "To find"}</span>
    </li>`;
}

/** @param {{start: Game}} props */
export function Round({ start }) {
  const [game, showGame] = useState(start);
  const [said, say] = useState("");
  const [sure, setSure] = useState(false);
  const latest = useRef(start);
  const { words, letters, lexicon } = game;
  const length = words[0].length;
  const unfound = words.filter((word) => !game.found.includes(word));
  const extras = game.found.filter((word) => !words.includes(word));
  const over = game.gaveUp || isWon(game);

  useEffect(() => {
    if (over && game !== start)
      /** @type {HTMLElement | null} */ (document.querySelector(".finish"))?.focus();
  }, [over]);

  /** @param {Partial<Game>} changes */
  function update(changes) {
    latest.current = save({ ...latest.current, ...changes });
    showGame(latest.current);
    setSure(false);
  }

  /** @param {string} word */
  async function submit(word) {
    const name = word.toUpperCase();
    // The saved lists leave out hidden words, and the lexicon may have grown since.
    const listed = words.includes(word) || game.bonus.includes(word);
    const valid = listed || (await ask("check", { lexicon, word }).catch(() => null))?.valid;
    if (valid === false) say(`${name} is not in the word list.`);
    else if (!valid) say(`${name} can't be checked just now.`);
    else if (latest.current.found.includes(word)) say(`You have ${name}.`);
    else {
      update({ found: [...latest.current.found, word] });
      if (words.includes(word)) say(`${name}! ${unfound.length - 1} to go.`);
      else say(`${name} is a bonus word!`);
    }
    return Boolean(valid);
  }

  function hint() {
    const word = unfound.find((each) => lettersHinted(game, each) < length - 1);
    if (!word) return say("Only last letters are left.");
    update({ hinted: [...game.hinted, word] });
    say(`One starts with ${word.slice(0, lettersHinted(game, word) + 1).toUpperCase()}.`);
  }

  return html`
    <h2>${game.day ? `Daily, ${game.day}` : "Your puzzle"}: ${words.length - unfound.length} of ${words.length}</h2>
    <ul class="words slots" style=${{ "--length": length }}>${words.map((word) => html`<${Slot} game=${game} word=${word} />`)}</ul>
    ${extras.length > 0 && html`<p class="hint">Bonus: ${extras.map((word) => html`<button type="button" class="quiet" onClick=${() => define(word)}>${word}</button>`)}</p>`}
    ${
      over
        ? html`<${Finish} game=${game} />`
        : html`
          <p class="said" role="status">${said || "Tap, drag or type to find them all."}</p>
          <${Table} letters=${letters} length=${length} onWord=${submit}>
            <button type="button" onClick=${hint}>Hint</button>
          <//>
          <div class="row centred">
            <button type="button" class="quiet" onClick=${() => (sure ? update({ gaveUp: true }) : setSure(true))}>
              ${sure ? "Really give up?" : "Give up"}
            </button>
            <${Share} game=${game} />
          </div>`
    }
    ${!isBeingSaved() && html`<p class="note">This browser isn't saving your progress.</p>`}`;
}
