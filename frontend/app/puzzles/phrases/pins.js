// The words that every anagram must have, and those that none may.

import { tilesIn } from "../../alphabet.js";
import { html } from "../../html.js";
import { TextInput } from "../../parts/fields.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";

const MOST_RETYPED = 2;

export const LISTS = [
  {
    name: "include",
    verb: () => t("Pin"),
    doTo: (/** @type {string} */ word) => t("Pin {word}", { word }),
    doToTyped: () => t("Pin the typed word"),
    heading: () => t("Pinned:"),
    undo: (/** @type {string} */ word) => t("Unpin {word}", { word }),
  },
  {
    name: "exclude",
    verb: () => t("Ban"),
    doTo: (/** @type {string} */ word) => t("Ban {word}", { word }),
    doToTyped: () => t("Ban the typed word"),
    heading: () => t("Banned:"),
    undo: (/** @type {string} */ word) => t("Allow {word}", { word }),
  },
];

/** The changes that move words into one list. A word may be pinned twice, but banned only once. @param {URLSearchParams} query @param {string[]} words @param {string} list */
export const sortedInto = (query, words, list) =>
  Object.fromEntries(
    LISTS.map(({ name }) => {
      const isKept = (/** @type {string} */ each) =>
        !words.includes(each) || (list === "include" && name === list);
      return [name, [...query.getAll(name).filter(isKept), ...(name === list ? words : [])]];
    }),
  );

/**
 * The changes that go with a new text. Pins and bans outlast a letter added or taken off its end,
 * for as long as it can nearly spell them, but never pass to another name.
 * @param {URLSearchParams} query @param {string} text
 */
export function forText(query, text) {
  const [before, now] = [query.get("text") ?? "", text].map((each) => tilesIn(each));
  const isSame = now.startsWith(before) || before.startsWith(now);
  const lacking = (/** @type {string} */ word) =>
    [...now].reduce((left, letter) => left.replace(letter, ""), word).length;
  const spells = (/** @type {string} */ word) => now && lacking(word) <= MOST_RETYPED;
  const [pins, bans] = LISTS.map(({ name }) => (isSame ? query.getAll(name) : []));
  return { text, include: spells(pins.join("")) ? pins : null, exclude: bans.filter(spells) };
}

/** @param {{form: import("../../parts/fields.js").Form}} props */
export function PinField({ form: { query, change } }) {
  const [typed, setTyped] = useState("");
  /** @param {string} list */
  function add(list) {
    const words = typed.split(/[\s,]+/).map((each) => tilesIn(each));
    if (words.some(Boolean)) change(sortedInto(query, words.filter(Boolean), list), true);
    setTyped("");
  }
  return html`
    <div class="pin-field">
      <${TextInput} label=${t("A word to pin or ban")} value=${typed} onInput=${setTyped}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && add("include")} />
      ${LISTS.map(
        ({ name, verb, doToTyped }) =>
          html`<button type="button" aria-label=${doToTyped()} onClick=${() => add(name)}>${verb()}</button>`,
      )}
    </div>`;
}

/** @param {{form: import("../../parts/fields.js").Form}} props */
export function Pinned({ form: { query, change } }) {
  const used = LISTS.filter(({ name }) => query.has(name));
  return html`
    <p class="row pinned">
      ${!used.length && t("A pinned word is in every anagram, and a banned one in none.")}
      ${used.map(({ name, heading, undo }) => {
        const words = query.getAll(name);
        return html`${heading()} ${words.map(
          (word, at) => html`
            <button type="button" aria-label=${undo(word)} onClick=${() => change({ [name]: words.toSpliced(at, 1) }, true)}>
              ${word} <span aria-hidden="true">✕</span>
            </button>`,
        )}`;
      })}
    </p>`;
}
