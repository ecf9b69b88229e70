// The field that takes a Wordle's guesses, and the game's own squares when they are pasted.

import { tilesIn, upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { TextInput } from "../../parts/fields.js";
import { t } from "../../translation.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { pastedColors, settled } from "./board.js";

/** @typedef {import("./board.js").Row} Row */

const SAME_WORD_MS = 700; // A letter that comes this soon after a row's last was meant for that row.

/**
 * @param {{rows: Row[], length: number, setRows(rows: Row[]): void,
 *   takesSquares?: boolean}} props
 */
export function GuessField({ rows, length, setRows, takesSquares = true }) {
  const [{ typed, error }, setField] = useState({ typed: "", error: "" });
  const lastRow = useRef({ text: "", at: Number.NEGATIVE_INFINITY, before: rows });

  /** What is wrong with a text that is meant as a whole. @param {string} text */
  function faultOf(text) {
    const [marks, word] = [pastedColors(text), tilesIn(text)];
    if (marks && !takesSquares) return t("Type the guess, and tap its letters to colour them.");
    if (marks && !rows.length) return t("Type the guesses first, and then paste their squares.");
    if (marks)
      return t(
        "That is {count, plural, one {# square} other {# squares}}, and a row has {length}.",
        { count: marks.length, length },
      );
    return (
      word &&
      t("{word} has {count, plural, one {# letter} other {# letters}}, not {length}.", {
        word: upper(word),
        count: word.length,
        length,
      })
    );
  }

  /** Letters make a new row once there are enough; squares colour the last rows. @param {string} text */
  function enter(text) {
    const { text: made, at, before } = lastRow.current;
    lastRow.current.at = Number.NEGATIVE_INFINITY;
    if (/^\p{L}$/u.test(text) && performance.now() - at < SAME_WORD_MS) {
      setRows(before);
      return setField({ typed: made + text, error: faultOf(made + text) });
    }
    const marks = pastedColors(text);
    const word = tilesIn(text);
    const all = word.length === length ? [...settled(rows), { word, colors: "" }] : [...rows];
    const lines = marks.length % length ? [] : (marks.match(RegExp(`.{${length}}`, "g")) ?? []);
    if (all.length === rows.length && !(lines.length && rows.length)) {
      const isWhole = word.length > length || [...text].length > [...typed].length + 1;
      return setField({ typed: text, error: isWhole ? faultOf(text) : "" });
    }
    if (!marks) lastRow.current = { text, at: performance.now(), before: rows };
    const first = Math.max(0, all.length - lines.length);
    setRows(all.map((row, at) => ({ ...row, colors: lines[at - first] ?? row.colors })));
    setField({ typed: "", error: "" });
  }

  /** @param {KeyboardEvent} event */
  function finish({ key }) {
    if (key !== "Enter") return;
    lastRow.current.at = Number.NEGATIVE_INFINITY;
    setField({ typed, error: faultOf(typed) });
  }

  return html`
    <${TextInput} label=${t("Your guess")} hideLabel large value=${typed} onInput=${enter} error=${error}
      placeholder=${t("Type your {length}-letter guess", { length })} hint=${takesSquares && t("Or paste the game's squares to colour the rows.")}
      onKeyDown=${finish} />`;
}
