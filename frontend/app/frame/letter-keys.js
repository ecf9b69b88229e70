// Keys for the word list's letters beyond A to Z, for someone whose browser is in another language
// and whose keyboard may lack them. They are shown while a field for text has the focus.

import { upper } from "../alphabet.js";
import { html } from "../html.js";
import { keepFocus, useKeyboardTop } from "../parts/keyboard.js";
import { t } from "../translation.js";
import { useEffect, useState } from "../vendor/hooks.js";

const FOR_TEXT = "input[type=text]:not([inputmode]), textarea";

/** @param {{letters: string[]}} props */
export default function LetterKeys({ letters }) {
  const [isTyping, setTyping] = useState(false);
  const keyboardTop = useKeyboardTop();
  useEffect(() => {
    // While the focus moves, no element has it.
    const look = () =>
      setTimeout(() => setTyping(Boolean(document.activeElement?.matches(FOR_TEXT))));
    const events = ["focusin", "focusout", "hashchange"];
    for (const name of events) addEventListener(name, look);
    look();
    return () => {
      for (const name of events) removeEventListener(name, look);
    };
  }, []);
  if (!isTyping) return null;
  // No other call types at the caret, and tells the field, as a key does.
  const type = (/** @type {string} */ letter) => document.execCommand("insertText", false, letter);
  return html`
    <div class="letter-keys" role="group" aria-label=${t("More letters")}
      style=${{ top: keyboardTop === null ? "" : `${keyboardTop}px` }} onMouseDown=${keepFocus}>
      ${letters.map((letter) => html`<button type="button" tabindex="-1" onClick=${() => type(letter)}>${upper(letter)}</button>`)}
    </div>`;
}
