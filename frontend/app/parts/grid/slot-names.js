// What the page calls a crossword's slots, and its two ways.

import { t, tAs } from "../../translation.js";

/** The heading of a way's clues. @param {string} way */
export const wayTitle = (way) => (way === "across" ? t("Across") : t("Down"));

/** A slot in a sentence: 17 across. @param {{number: number, way: string}} slot */
export const slotTitle = ({ number, way }) =>
  way === "across" ? t("{number} across", { number }) : t("{number} down", { number });

/** A slot in short, from the solver's name for it, such as 17A. @param {string} name */
export function slotLabel(name) {
  const [, number, way] = name.match(/^(\d+)([AD])$/) ?? [];
  if (!way) return name;
  return way === "A"
    ? tAs("across", "{number}A", { number })
    : tAs("down", "{number}D", { number });
}
