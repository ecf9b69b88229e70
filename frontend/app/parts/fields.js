// Form fields. Each shows its own error, which is the one whose `param` is its name.

import { alphabet } from "../alphabet.js";
import { html } from "../html.js";
import { worded } from "../messages.js";
import { useId, useLayoutEffect } from "../vendor/hooks.js";

/** @typedef {import("../engine/problem.js").Problem} Problem */
/** @typedef {import("../route.js").ViewProps & {problem?: Problem, filters?: string[], narrowing?: string[]}} Form
 *   `filters` names the view's own, beside those that every view has, and `narrowing` any that
 *   stand in the open. */
/** @typedef {{form: Form, name: string, label: string}} FieldProps */

/** @param {Event} event */
const typedIn = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/** Preact would set these as properties, where "off" and "false" are both true. @param {HTMLElement | null} input */
export function leaveAlone(input) {
  input?.setAttribute("autocorrect", "off");
  input?.setAttribute("spellcheck", "false");
}

// Well past what the solver takes, so that a pasted paragraph is refused and not cut off unseen.
const LONGEST_PROSE = 1000;

/** Make a box of several lines as tall as its text. @param {HTMLElement | null} box */
function fitToText(box) {
  if (!box) return;
  box.style.height = "";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

/**
 * A box for one paragraph, which grows with it. A pasted line break becomes a space.
 * @param {{id: string, value: string, onText(text: string): void, [attribute: string]: unknown}} props
 */
function Prose({ onText, ...attributes }) {
  const fit = () => fitToText(document.getElementById(attributes.id));
  useLayoutEffect(fit, [attributes.value]);
  useLayoutEffect(() => {
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return html`
    <textarea ref=${leaveAlone} maxlength=${LONGEST_PROSE} ...${attributes}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()}
      onInput=${(/** @type {Event} */ event) => onText(typedIn(event).replaceAll("\n", " "))} />`;
}

/**
 * A text field that phones leave alone: no autocorrect and no capitals.
 * @param {{label: string, value: string, onInput(value: string): void, error?: string,
 *   hint?: string, large?: boolean, hideLabel?: boolean, rows?: number, [attribute: string]: unknown}} props
 *   With `rows` it starts at so many lines, and its text wraps.
 */
export function TextInput({ label, value, onInput, error, hint, large, hideLabel, ...attributes }) {
  const id = useId();
  const shared = {
    id,
    value,
    lang: large ? alphabet.lang : undefined,
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "done",
    "aria-invalid": Boolean(error),
    "aria-describedby": error || hint ? `${id}-about` : null,
    ...attributes,
  };
  return html`
    <div class=${large ? "field large" : "field"}>
      <label for=${id} class=${hideLabel ? "unseen" : ""}>${label}</label>
      ${
        attributes.rows
          ? html`<${Prose} onText=${onInput} ...${shared} />`
          : html`<input type="text" ref=${leaveAlone} maxlength="256"
              onInput=${(/** @type {Event} */ event) => onInput(typedIn(event))} ...${shared} />`
      }
      ${
        error
          ? html`<p key="error" id="${id}-about" class="error" role="alert">${error}</p>`
          : hint && html`<p key="hint" id="${id}-about" class="hint">${hint}</p>`
      }
    </div>`;
}

/** A text field for one parameter of the query. @param {FieldProps & Record<string, any>} props */
export function Field({ form, name, label, ...rest }) {
  const error = form.problem?.param === name && worded(form.problem, label);
  return html`
    <${TextInput}
      label=${label} name=${name} value=${form.query.get(name) ?? ""} error=${error}
      onInput=${(/** @type {string} */ value) => form.change({ [name]: value })} ...${rest}
    />`;
}

/** A menu whose first option is the default. @param {FieldProps & {options: string[][]}} props */
export function Menu({ form, name, label, options }) {
  const id = useId();
  const chosen = choiceIn(form.query, name, options);
  const choose = (/** @type {Event} */ event) => form.change({ [name]: typedIn(event) }, true);
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <select id=${id} name=${name} value=${chosen} onChange=${choose}>
        ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>
    </div>`;
}

/** A menu for a value that is not in the address. @param {{label: string, value: string | number, options: string[][], onChoose(value: string): void}} props */
export function Choice({ label, value, options, onChoose }) {
  const form = {
    query: new URLSearchParams({ choice: String(value) }),
    change: (/** @type {{choice: string}} */ { choice }) => onChoose(choice),
  };
  return html`<${Menu} name="choice" ...${{ form, label, options }} />`;
}

/**
 * A menu's value: the query's if it is one of the options, or else the first.
 * @param {URLSearchParams} query @param {string} name @param {string[][]} options
 */
export const choiceIn = (query, name, options) =>
  (options.find(([value]) => value === query.get(name)) ?? options[0])[0];

/** @param {FieldProps} props */
export function Switch({ form, name, label }) {
  const on = form.query.has(name);
  const flip = () => form.change({ [name]: on ? null : "1" }, true);
  return html`
    <label class="switch">
      <input type="checkbox" name=${name} checked=${on} onChange=${flip} />${label}
    </label>`;
}

/** A number in the query, or its text if it isn't one, for the solver to refuse. @param {string | null} text */
export const numberIn = (text) =>
  /^\s*\d{1,9}\s*$/.test(text ?? "") ? Number(text) : text?.trim();

/**
 * Results come as you type, so Enter goes on to the next field, and after the last puts a phone's
 * keyboard away.
 * @param {{children: unknown}} props
 */
export function Fields({ children }) {
  const next = (/** @type {KeyboardEvent} */ { key, target, currentTarget }) => {
    /** @type {NodeListOf<HTMLElement>} */
    const all = /** @type {Element} */ (currentTarget).querySelectorAll("[type=text], textarea");
    const fields = [...all].filter((each) => !each.closest("details"));
    const at = fields.indexOf(/** @type {HTMLElement} */ (target));
    if (key !== "Enter" || at < 0) return;
    const following = fields.slice(at + 1).find((each) => !each.matches(".cell + .cell input"));
    if (following) following.focus();
    else if (matchMedia("(pointer: coarse)").matches) fields[at].blur();
  };
  return html`<div class="fields" onKeyDown=${next}>${children}</div>`;
}
