// The ways into a review: the game on the board, or a .gcg file.

import { html } from "../../../html.js";
import { linkTo } from "../../../route.js";
import { t } from "../../../translation.js";
import { useState } from "../../../vendor/hooks.js";

const LARGEST_FILE = 1_000_000;

/** @param {Record<string, string>} query */
export const linkToReview = (query) =>
  linkTo("scrabble-review", String(new URLSearchParams(query)));

/** The format allows UTF-8 and Latin-1, and Windows saves UTF-16. @param {Uint8Array} bytes */
function decoded(bytes) {
  const marked = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

/** Notes would swell the address. Their lines stay, so that an error's number is right. @param {string} text */
const withoutNotes = (text) =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/^#note.*(\n(?! *[>#]).*)*/gm, (note) => note.replace(/.+/g, ""));

/** @param {{lexicon: string}} props */
export function OpenRecord({ lexicon }) {
  const [isTooLarge, setTooLarge] = useState(false);
  /** @param {Event} event */
  async function open({ currentTarget }) {
    const input = /** @type {HTMLInputElement} */ (currentTarget);
    const [file] = input.files ?? [];
    setTooLarge(file?.size > LARGEST_FILE);
    if (!file || file.size > LARGEST_FILE) return;
    const record = withoutNotes(decoded(new Uint8Array(await file.arrayBuffer()))) || " ";
    input.value = "";
    location.hash = linkToReview({ lexicon, record });
    scrollTo(0, 0);
  }
  return html`
    <label class="field file">${t("Review a .gcg file")} <input type="file" onChange=${open} /></label>
    ${isTooLarge && html`<p class="error" role="alert">${t("That file is too large to be one game's record.")}</p>`}`;
}
