// The controls that stand round a grid while it is worked on.

import { html } from "../../html.js";
import { keepFocus } from "./editor.js";

/** @param {{label: string, kind: "segments" | "stages", names: string[], chosen: string, onChoose(name: string): void}} props */
export const OneOf = ({ label, kind, names, chosen, onChoose }) => html`
  <div class=${kind} role="group" aria-label=${label}>
    ${names.map((name) => html`<button type="button" aria-pressed=${name === chosen} onClick=${() => onChoose(name)}>${name}</button>`)}
  </div>`;

/** @param {{history: {undo(): void, redo(): void, canUndo: boolean, canRedo: boolean}, onStep(): void}} props */
export function UndoAndRedo({ history, onStep }) {
  /** @param {string} name @param {boolean} isPossible @param {() => void} go */
  const step = (name, isPossible, go) => html`
    <button type="button" class=${`step ${name.toLowerCase()}`} aria-label=${name} title=${name} aria-disabled=${!isPossible}
      onMouseDown=${keepFocus} onClick=${() => [go(), onStep()]} />`;
  return [step("Undo", history.canUndo, history.undo), step("Redo", history.canRedo, history.redo)];
}

/** @param {{title: string, listLink: string}} props */
export const DeskTitle = ({ title, listLink }) =>
  html`<p class="desk-title"><b>${title || "Untitled"}</b><a href=${listLink}>New or open</a></p>`;
