// The end of a game, and sharing one.

import { html } from "../../html.js";
import { once } from "../../parts/once.js";
import { Tiles } from "../../parts/tiles.js";
import { linkTo } from "../../route.js";
import { locale, t, tAs } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { dateOf, isOverToday, isWon, streak } from "./saved.js";

/** @typedef {import("./saved.js").Game} Game */

/** A link carries letters, not a seed, which a later release might deal otherwise. @param {Game} game */
export const queryOf = ({ letters, words, lexicon, everyday }) => ({
  letters,
  length: String(words[0].length),
  ...(everyday && { everyday: "1" }),
  lexicon,
});

/** @param {Game} game */
function scoreOf({ words, found, hinted }) {
  const required = found.filter((word) => words.includes(word)).length;
  return t(
    "{found} of {count} found, {bonus, plural, one {# bonus word} other {# bonus words}}, {hints, plural, one {# hint} other {# hints}}",
    { found: required, count: words.length, bonus: found.length - required, hints: hinted.length },
  );
}

/** Whether the text reached the clipboard, which plain HTTP has none of. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {{game: Game, result?: boolean}} props With `result`, how it went is shared too. */
export function Share({ game, result }) {
  const [shared, setShared] = useState({ text: "", copied: false });
  async function share() {
    const square = (/** @type {string} */ word) =>
      !game.found.includes(word) ? "⬜" : game.hinted.includes(word) ? "🟨" : "🟩";
    const link = new URL(linkTo("play", String(new URLSearchParams(queryOf(game)))), location.href);
    const title = game.day ? `wordrack ${game.day}` : "wordrack";
    const outcome = [title, scoreOf(game), game.words.map(square).join("")];
    const text = [...(result ? outcome : []), link].join("\n");
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      const refusal = await navigator.share({ text }).catch((error) => error);
      if (!refusal || refusal.name === "AbortError") return; // Shared, or thought better of.
    }
    const copied = await copy(text);
    setShared({ text, copied });
  }
  return html`
    <button type="button" class=${result ? "primary" : ""} onClick=${once(share)}>
      ${result ? t("Share result") : t("Share puzzle")}
    </button>
    <p class="shared" role="status">${shared.text && `${shared.copied ? t("Copied:") : t("Copy this:")}\n${shared.text}`}</p>`;
}

/** @param {{game: Game, onDaily(): void}} props */
export function Finish({ game, onDaily }) {
  const won = isWon(game);
  const days = streak(game.lexicon);
  const cheer = game.hinted.length
    ? tAs("spelled in tiles", "solved")
    : tAs("spelled in tiles", "perfect");
  return html`
    <section class=${won ? "finish won" : "finish"} tabindex="-1" aria-label=${t("The result")}>
      ${won && html`<${Tiles} word=${cheer} lang=${locale} />`}
      <p><b>${scoreOf(game)}.</b></p>
      ${days > 0 && html`<p>${t("A streak of {count, plural, one {# day} other {# days}}.", { count: days })}</p>`}
      ${
        game.day === dateOf() || isOverToday(game.lexicon)
          ? html`<p>${t("There is a new daily puzzle tomorrow.")}</p>`
          : html`<p class="row centred">${t("Today's puzzle is waiting.")} <button type="button" onClick=${onDaily}>${t("Play it")}</button></p>`
      }
      <div class="row centred"><${Share} game=${game} result /></div>
    </section>`;
}
