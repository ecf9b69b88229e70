// Choosing the alphabet of a list that is being imported.

import { tagOf } from "../../alphabet.js";
import { html } from "../../html.js";
import { Choice, TextInput } from "../../parts/fields.js";
import { titleOf } from "../../parts/lexicons.js";
import { release } from "../../release.js";
import { locale, t } from "../../translation.js";

/** Languages that are offered by name. Any other works too, with the list's own letters. */
const OTHERS =
  `af ar az be bg bs ca cs cy da el eo et eu fi fo ga gl he hr hu hy id is it ka kk la lt
  lv mk mt nl nn pl pt ro ru sk sl sq sr sv tr uk`.split(/\s+/);

/** The built-in languages, and then the others in the reader's order. */
function languages() {
  const builtIn = release.lexicons.filter(({ name, language }) => name === language);
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const others = OTHERS.filter((code) => !builtIn.some(({ name }) => name === code))
    .map((code) => [code, names.of(code) ?? code])
    .sort((one, other) => one[1].localeCompare(other[1], locale));
  return [
    ...builtIn.map(({ name }) => [name, titleOf(name)]),
    ...others,
    ["und", t("Another language")],
  ];
}

/**
 * `taken` are the letters that the list would have.
 * @param {{language: string, letters: string, taken?: string, onLanguage(code: string): void,
 *   onLetters(letters: string): void}} props
 */
export function AlphabetFields({ language, letters, taken, onLanguage, onLetters }) {
  const hint = taken && t("Its alphabet is {letters}.", { letters: [...taken].join(" ") });
  return html`
    <${Choice} label=${t("Language of the list")} value=${tagOf(language)} options=${languages()} onChoose=${onLanguage} />
    <${TextInput} label=${t("Alphabet")} value=${letters} onInput=${onLetters} hint=${hint}
      placeholder=${t("Its letters in order, if you wish")} />`;
}
