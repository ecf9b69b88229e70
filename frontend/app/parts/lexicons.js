// Choosing the word list.

import { ownLists } from "../engine/own.js";
import { html } from "../html.js";
import { release } from "../release.js";
import { useEffect, useState } from "../vendor/hooks.js";

const KEY = "wordrack.lexicon";

/** @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  nb: "Norsk",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
};

/** Every lexicon, the user's imported ones last; null until those are known. */
export function useLexicons() {
  const [own, setOwn] = useState(/** @type {import("../engine/own.js").OwnList[] | null} */ (null));
  useEffect(() => {
    const load = () => ownLists().then(setOwn);
    load();
    addEventListener("ownlists", load);
    return () => removeEventListener("ownlists", load);
  }, []);
  const offered = release.lexicons.filter(({ name }) => !name.match(/^(answers|guesses)-file$/));
  return { own, all: [...offered, ...(own ?? []).filter((list) => list.index)] };
}

export function preferredLexicon() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @param {string} name */
export function preferLexicon(name) {
  try {
    localStorage.setItem(KEY, name);
  } catch {
    // The address still holds it.
  }
}

/** @param {{all: {name: string}[], chosen: string, onChoose(name: string): void}} props */
export function LexiconPicker({ all, chosen, onChoose }) {
  const choose = (/** @type {Event} */ event) =>
    onChoose(/** @type {HTMLSelectElement} */ (event.currentTarget).value);
  return html`
    <select class="picker" aria-label="Word list" value=${chosen} onChange=${choose}>
      ${all.map(({ name }) => html`<option value=${name}>${LANGUAGES[name] ?? name}</option>`)}
    </select>`;
}
