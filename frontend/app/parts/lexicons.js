// Choosing the word list.

import { importedNames, ownLists } from "../engine/own.js";
import { recall, remember } from "../engine/settings.js";
import { titleOf } from "../engine/titles.js";
import { html } from "../html.js";
import { spokenLanguages } from "../locale.js";
import { release } from "../release.js";
import { t } from "../translation.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @typedef {import("../engine/own.js").OwnList} OwnList */

// Wordle finds a server's lists of answers and guesses by itself.
const OFFERED = release.lexicons.filter(({ name }) => !/^(answers|guesses)-file$/.test(name));

export { titleOf };

/**
 * `own` is the user's lists and changes, and null until they are known. `imported` is those with
 * words of their own, which come last in `all`.
 */
export function useLexicons() {
  const [kept, setKept] = useState(/** @type {[OwnList[] | null, string[]]} */ ([null, []]));
  useEffect(() => {
    const load = () => Promise.all([ownLists(), importedNames()]).then(setKept);
    load();
    addEventListener("ownlists", load);
    return () => removeEventListener("ownlists", load);
  }, []);
  const [own, names] = kept;
  const imported = own?.filter(({ name }) => names.includes(name)) ?? [];
  // A list that was imported before a built-in one had its name keeps that name.
  const builtIn = OFFERED.filter(({ name }) => !names.includes(name));
  return { own, imported, all: [...builtIn, ...imported] };
}

// Read once, so that a choice in another tab doesn't switch the list under this one.
let preferred = recall("lexicon");

export const preferredLexicon = () => preferred ?? spokenLexicon();

/** The lexicon of the first of the browser's languages that has one: the default, if that is in it. */
function spokenLexicon() {
  const inOrder = [...OFFERED.filter(({ name }) => name === release.defaultLexicon), ...OFFERED];
  const [first] = spokenLanguages().flatMap((code) =>
    inOrder.filter((each) => each.language === code),
  );
  return first?.name ?? release.defaultLexicon;
}

/** @param {string} name */
export function preferLexicon(name) {
  preferred = name;
  remember("lexicon", name);
}

/** The browser's language, if we have its words and the user has yet to choose. @param {string} inUse */
export function languageToOffer(inUse) {
  const spoken = spokenLexicon();
  return preferred || [inUse, release.defaultLexicon, "en"].includes(spoken) ? null : spoken;
}

/**
 * Offers ENABLE to someone who plays Words With Friends with English's own words.
 * @param {{tiles: string, lexicon: string, choose(name: string): void}} props
 */
export function NearerWords({ tiles, lexicon, choose }) {
  const isOffered = OFFERED.some(({ name }) => name === "enable");
  if (!tiles.startsWith("wwf") || lexicon !== "en" || !isOffered) return null;
  return html`
    <p class="note">${t("This game's words are nearer to ENABLE.")}
      ${" "}<button type="button" class="quiet" onClick=${() => choose("enable")}>${t("Use ENABLE")}</button></p>`;
}

/** @param {{all: {name: string}[], chosen: string, onChoose(name: string): void}} props */
export function LexiconPicker({ all, chosen, onChoose }) {
  const choose = (/** @type {Event} */ event) =>
    onChoose(/** @type {HTMLSelectElement} */ (event.currentTarget).value);
  return html`
    <select class="picker" aria-label=${t("Word list")} value=${chosen} onChange=${choose}>
      ${all.map(({ name }) => html`<option value=${name}>${titleOf(name)}</option>`)}
    </select>`;
}
