// The controls that stand round a grid while it is worked on.

import { html } from "../../html.js";
import { t } from "../../translation.js";
import { keepFocus } from "../keyboard.js";

/** @param {{label: string, kind: "segments" | "stages", options: string[][], chosen: string, onChoose(name: string): void}} props */
export const OneOf = ({ label, kind, options, chosen, onChoose }) => html`
  <div class=${kind} role="group" aria-label=${label}>
    ${options.map(([name, title]) => html`<button type="button" aria-pressed=${name === chosen} onClick=${() => onChoose(name)}>${title}</button>`)}
  </div>`;

/** @param {{history: {undo(): void, redo(): void, canUndo: boolean, canRedo: boolean}, onStep(): void}} props */
export function UndoAndRedo({ history, onStep }) {
  /** @param {string} name @param {string} title @param {boolean} isPossible @param {() => void} go */
  const step = (name, title, isPossible, go) => html`
    <button type="button" class=${`step ${name}`} aria-label=${title} title=${title} aria-disabled=${!isPossible}
      onMouseDown=${keepFocus} onClick=${() => [go(), onStep()]} />`;
  return [
    step("undo", t("Undo"), history.canUndo, history.undo),
    step("redo", t("Redo"), history.canRedo, history.redo),
  ];
}

/** @param {{title: string, listLink: string}} props */
export const DeskTitle = ({ title, listLink }) =>
  html`<p class="desk-title"><b>${title || t("Untitled")}</b><a href=${listLink}>${t("New or open")}</a></p>`;
