// One game being played.

import { upper } from "../../alphabet.js";
import { ask } from "../../engine/ask.js";
import { html } from "../../html.js";
import { Confirm } from "../../parts/confirm.js";
import { define } from "../../parts/meaning.js";
import { offerUndo } from "../../parts/undo.js";
import { WordText } from "../../parts/word-text.js";
import { locale, t } from "../../translation.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Finish, Share } from "./finish.js";
import { isBeingSaved, isWon, latestOf, save, streak } from "./saved.js";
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
      ><${WordText}>${word}<//>${!found && html`<span class="unseen">, ${t("missed")}</span>`}</button></li>`;
  }
  const shown = word.slice(0, lettersHinted(game, word));
  return html`
    <li class="word unfound">
      <${WordText}>${shown}<//><span aria-hidden="true" data-gaps=${"·".repeat(word.length - shown.length)} />
      <span class="unseen">${shown ? `, ${t("and the rest to find")}` : t("To find")}</span>
    </li>`;
}

/** @param {{start: Game, onDaily(): void}} props */
export function Round({ start, onDaily }) {
  const [game, showGame] = useState(start);
  const [said, say] = useState("");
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

  // Another tab may have played on, and after a night away there is a new daily puzzle.
  useEffect(() => {
    const catchUp = () => {
      latest.current = latestOf(latest.current);
      showGame(latest.current);
    };
    const events = ["storage", "visibilitychange"];
    for (const name of events) addEventListener(name, catchUp);
    return () => {
      for (const name of events) removeEventListener(name, catchUp);
    };
  }, []);

  /** @param {Partial<Game>} changes @param {Partial<Game>} [overruling] */
  function update(changes, overruling) {
    latest.current = save({ ...latest.current, ...changes }, overruling);
    showGame(latest.current);
  }

  /** @param {string} word */
  async function submit(word) {
    const name = upper(word);
    // The saved lists leave out hidden words, and the lexicon may have grown since.
    const listed = words.includes(word) || game.bonus.includes(word);
    const valid = listed || (await ask("check", { lexicon, word }).catch(() => null))?.valid;
    if (valid === false) say(t("{word} is not in the word list.", { word: name }));
    else if (!valid) say(t("{word} can't be checked just now.", { word: name }));
    else if (latest.current.found.includes(word)) say(t("You have {word}.", { word: name }));
    else {
      update({ found: [...latest.current.found, word] });
      if (words.includes(word))
        say(t("{word}! {count} to go.", { word: name, count: unfound.length - 1 }));
      else say(t("{word} is a bonus word!", { word: name }));
    }
    return Boolean(valid);
  }

  function hint() {
    const word = unfound.find((each) => lettersHinted(game, each) < length - 1);
    if (!word) return say(t("Only last letters are left."));
    update({ hinted: [...game.hinted, word] });
    say(
      t("One starts with {letters}.", {
        letters: upper(word.slice(0, lettersHinted(game, word) + 1)),
      }),
    );
  }

  function giveUp() {
    update({}, { gaveUp: true });
    // The words have been seen by then, so each counts as hinted.
    const seen = unfound.filter((word) => !game.hinted.includes(word));
    offerUndo(t("You gave up."), () =>
      update({ hinted: [...game.hinted, ...seen] }, { gaveUp: false }),
    );
  }

  const days = streak(lexicon);
  const progress = { found: words.length - unfound.length, count: words.length };
  const date =
    game.day &&
    new Date(game.day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
  return html`
    <div class="split game">
      <div>
        <h2>${date ? t("Daily, {date}: {found} of {count}", { date, ...progress }) : t("Your puzzle: {found} of {count}", progress)}</h2>
        <ul class="words slots" style=${{ "--length": length }}>${words.map((word) => html`<${Slot} game=${game} word=${word} />`)}</ul>
      </div>
      <div class="in-hand">
        ${
          over
            ? html`<${Finish} game=${game} onDaily=${onDaily} />`
            : html`
              <p class="said" role="status">${said || t("Tap or type the {length}-letter words.", { length })}</p>
              <${Table} letters=${letters} length=${length} onWord=${submit}>
                <button type="button" onClick=${hint}>${t("Hint")}</button>
              <//>
              <${Confirm} label=${t("Give up")} sure=${t("Really give up?")} keep=${t("Keep playing")} onSure=${giveUp}><${Share} game=${game} /><//>
              ${days > 0 && html`<p class="hint">${t("Your daily streak is {count, plural, one {# day} other {# days}}.", { count: days })}</p>`}`
        }
        ${extras.length > 0 && html`<p class="hint">${t("Bonus:")} ${extras.map((word) => html`<button type="button" class="quiet" onClick=${() => define(word)}>${word}</button>`)}</p>`}
        ${!isBeingSaved() && html`<p class="note">${t("This browser isn't saving your progress.")}</p>`}
      </div>
    </div>`;
}
