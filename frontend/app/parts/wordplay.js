// A cryptic clue with its parts marked: the definition, the indicators and the fodder.

import { upper } from "../alphabet.js";
import { html } from "../html.js";
import { t, tAs } from "../translation.js";
import { WordText } from "./word-text.js";

/** @typedef {import("../results.js").CluePart} Part */
/** @typedef {NonNullable<Part["device"]>} Device */

/** Each device's name, and what it does. @returns {Record<Device, [string, string]>} */
export const crypticDevices = () => ({
  anagram: [tAs("cryptic device", "anagram"), t("some letters are rearranged")],
  hidden: [tAs("cryptic device", "hidden"), t("the answer is spelled out inside the clue")],
  charade: [tAs("cryptic device", "charade"), t("pieces are put one after another")],
  container: [tAs("cryptic device", "container"), t("one piece goes inside another")],
  reversal: [tAs("cryptic device", "reversal"), t("something is written backwards")],
  deletion: [tAs("cryptic device", "deletion"), t("something loses one or more letters")],
  "first-letters": [
    tAs("cryptic device", "first letters"),
    t("one or more words give their first letter"),
  ],
  "last-letters": [
    tAs("cryptic device", "last letters"),
    t("one or more words give their last letter"),
  ],
  "middle-letters": [tAs("cryptic device", "middle letters"), t("a word gives its middle")],
  "outer-letters": [
    tAs("cryptic device", "outer letters"),
    t("a word gives its first and last letters"),
  ],
  "alternate-letters": [
    tAs("cryptic device", "alternate letters"),
    t("every other letter is taken"),
  ],
  substitution: [
    tAs("cryptic device", "substitution"),
    t("one or two letters take the place of others"),
  ],
  homophone: [tAs("cryptic device", "homophone"), t("something sounds like another word")],
  "double-definition": [
    tAs("cryptic device", "double definition"),
    t("each half of the clue defines the answer"),
  ],
  abbreviation: [tAs("cryptic device", "abbreviation"), t("a word stands for a letter or two")],
});

/** What is written under a part, so that colour is not all that tells them apart. @param {Part} part */
function captionOf({ role, letters, device }) {
  if (role === "indicator")
    return device === "charade"
      ? tAs("part of a cryptic clue", "order")
      : device && crypticDevices()[device][0];
  if (role === "fodder")
    return (letters && upper(letters)) ?? tAs("part of a cryptic clue", "letters");
  return role === "unused" ? t("left over") : role === "definition" && t("definition");
}

/** @param {{parts: Part[], roles?: Part["role"][]}} props With `roles`, only those are marked. */
export function MarkedClue({ parts, roles }) {
  /** @param {Part} part */
  function marked(part) {
    const caption = (roles?.includes(part.role) ?? true) && captionOf(part);
    if (!caption) return part.text;
    return html`<span class=${`clue-part as-${part.role}`}><${WordText} as="mark">${part.text}<//> <small>${caption}</small></span>`;
  }
  return parts.length > 0 && html`<div class="marked-clue">${parts.map(marked)}</div>`;
}
