// What a word means, in a dialog that any view can open.

import { useAnswer } from "../answer.js";
import { useStatus } from "../engine/status.js";
import { html } from "../html.js";
import { noted, worded } from "../messages.js";
import { t } from "../translation.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { WordText } from "./word-text.js";

/** @param {string} word */
export const define = (word) => dispatchEvent(new CustomEvent("define", { detail: word }));

/** Why a word has no meaning. The solver isn't told that data is left out. @param {{word: string, note: Parameters<typeof noted>[0]}} props */
function NoMeaning({ word, note }) {
  return useStatus().crosswordData === "left-out"
    ? t(
        "There is no definition of {word} here. The crossword data, which you left out, has more.",
        { word },
      )
    : noted(note);
}

/** @param {{word: string}} props */
export function Senses({ word }) {
  const { result, problem } = useAnswer("define", { word });
  if (!result?.senses.length) {
    return html`<p class="note">${problem ? worded(problem) : result ? html`<${NoMeaning} word=${word} note=${result.notes[0]} />` : t("Looking it up…")}</p>`;
  }
  return result.senses.map(
    ({ of, part, text, inflected }) =>
      html`<p class="sense"><i>${partName(part)}${inflected ? `, ${t("a form of {word}", { word: of })}` : of !== word && `, ${of}`}</i> <${WordText}>${text}<//></p>`,
  );
}

/** A part of speech, or a kind of entry, from the solver's name for it. @param {string} part */
const partName = (part) =>
  t(
    "{part, select, noun {noun} verb {verb} adjective {adjective} adverb {adverb} pronoun {pronoun} preposition {preposition} conjunction {conjunction} interjection {interjection} article {article} determiner {determiner} numeral {numeral} name {name} phrase {phrase} abbreviation {abbreviation} contraction {contraction} own {own} synonyms {synonyms} other {{part}}}",
    { part },
  );

/** An open meaning is a step in the history, so Back closes it and does no more. */
export function Meaning() {
  const [word, setWord] = useState("");
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const close = () => dialog.current?.close?.();
  function closed() {
    setWord("");
    if (history.state?.meaning) history.back();
  }
  useEffect(() => {
    if (history.state?.meaning) history.back(); // It was reloaded with one open.
    addEventListener("define", (event) => {
      const meaning = /** @type {CustomEvent} */ (event).detail;
      history.pushState({ meaning }, "");
      setWord(meaning);
    });
    addEventListener("popstate", () => setWord(history.state?.meaning ?? ""));
  }, []);
  useEffect(() => (word ? dialog.current?.showModal?.() : close()), [word]);
  const outside = (/** @type {Event} */ event) => event.target === dialog.current && close();
  return html`
    <dialog ref=${dialog} aria-label=${t("The meaning of {word}", { word })} onClose=${closed} onClick=${outside}>
      <div>
        <${WordText} as="p" class="headword">${word}<//>
        <div aria-live="polite">${word && html`<${Senses} word=${word} />`}</div>
        <button type="button" onClick=${close}>${t("Close")}</button>
      </div>
    </dialog>`;
}
