// The list of games in progress, and the field that names this one.

import { askToPersist } from "../../engine/persistence.js";
import { html } from "../../html.js";
import { TextInput } from "../../parts/fields.js";
import { gameTitle } from "../../parts/game-titles.js";
import { offerUndo } from "../../parts/undo.js";
import { release } from "../../release.js";
import { t, tAs } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { isSame } from "./fields.js";
import { add, forget, isBeingSaved, isTaken, keptGames } from "./kept.js";

/** The games that have tiles in a language, as a menu's options. @param {string} language */
export const gamesIn = (language) =>
  Object.entries(release.games)
    .filter(([, game]) => language in game.values)
    .map(([key]) => [key, gameTitle(key)]);

/**
 * @param {{position: import("./fields.js").Position, name: string, onName(name: string): void,
 *   onOpen(game: import("./fields.js").Game): void}} props `name` is that of the game on the board.
 */
export function Games({ position, name, onName, onOpen }) {
  const [typed, setTyped] = useState("");
  const [, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const games = keptGames();
  const isRefused = isTaken(typed.trim());
  const isBehind = games.some((each) => each.name === name && !isSame(each, position));
  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    if (isRefused || !typed.trim()) return;
    onName(add({ ...position, name: typed.trim() }));
    setTyped("");
    askToPersist();
  }
  /** @param {string} unwanted */
  function remove(unwanted) {
    const isOpen = unwanted === name;
    const game = forget(unwanted);
    if (isOpen) onName("");
    changed();
    if (!game) return;
    offerUndo(t("{name} is deleted.", { name: unwanted }), () => {
      const restored = add(game);
      if (isOpen) onName(restored);
      changed();
    });
  }
  const naming = html`
    <form class="naming" onSubmit=${save}>
      <${TextInput} label=${t("Keep this game as")} placeholder=${t("Your opponent's name")} maxlength="40" value=${typed}
        onInput=${setTyped} error=${isRefused && t("Another game has that name.")} />
      <button type="submit" aria-disabled=${isRefused || !typed.trim()}>${tAs("a game", "Keep")}</button>
    </form>`;
  // Back alone saves nothing, since people press it many times over to leave the page.
  const keeping = isBehind
    ? html`<p class="hint">${t("This is an earlier position of {name}. A change keeps it from here, and its button leads to the latest.", { name })}</p>`
    : html`<p class="hint">${t("This game is kept as {name}, with each change.", { name })}</p>`;
  return html`
    <section class="kept" aria-label=${t("Your games")}>
      <h2>${t("Your games")}</h2>
      ${name ? keeping : naming}
      ${!isBeingSaved() && html`<p class="error">${t("This browser isn't saving, so games last only until the page closes. Keep the link.")}</p>`}
      <ul>
        ${games.map(
          (game) => html`
            <li key=${game.name} class="row">
              <button type="button" aria-pressed=${game.name === name} onClick=${() => onOpen(game)}
              >${game.name} <small>${gameTitle(game.tiles)}</small></button>
              <button type="button" class="quiet" aria-label=${t("Delete {name}", { name: game.name })} onClick=${() => remove(game.name)}>${t("Delete")}</button>
            </li>`,
        )}
      </ul>
    </section>`;
}
