// A small picture for each puzzle, by its view's name.

import { html } from "../html.js";

/** SVG paths in a square of 24: a shape in the tiles' colour, and any lines over it. @type {Record<string, string[]>} */
const PATHS = {
  start: ["M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z"],
  crossword: ["M8 8h8v8H8z", "M1 8h22v8H1z"],
  grid: ["M3 3h6v6H3zm12 12h6v6h-6z", "M3 3h18v18H3zm6 0v18m6 0V3M3 9h18m0 6H3"],
  codeword: ["M3 3h18v18H3z", "M7 9l2-1v8m4-8h4l-3 8"],
  fill: ["M3 21l1-6L16 3l5 5L9 20z", "M13 6l5 5"],
  jumble: ["M12 6a6 6 0 1 0 .1 0", "M3 3h18v18H3z"],
  unscramble: ["M2 7h9v10H2zm11-2l9 2-2 10-9-2z", "M1 21h22"],
  phrases: ["M3 5h12V2l6 5-6 5V9H3zm18 10H9v-3l-6 5 6 5v-3h12z"],
  cryptogram: ["M8 11a5 5 0 1 0 .1 0", "M12 12l9-9m-2 2l3 3m-6 0l2 2"],
  scrabble: ["M3 3h18v18H3z", "M7 16l4-9 4 9m-7-3h6m4 3v2"],
  wordle: ["M9 5h6v7H9zm-7 7h20v7H2z", "M2 5h20v7H2zm7 7v7m6 0v-7"],
  bee: ["M7 3h10l5 9-5 9H7l-5-9z"],
  countdown: ["M12 3a9 9 0 1 0 .1 0", "M12 7v5l4 2"],
  play: ["M6 3l15 9-15 9z"],
  spell: ["M2 4l10 2 10-2v14l-10 2-10-2z", "M12 6v14"],
};

/** @param {{name: string}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${PATHS[name]?.map((d) => html`<path d=${d} />`)}</svg>`;
