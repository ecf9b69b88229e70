// The solver's errors and notes in the page's words. Their catalogue is large, so nothing waits for it.

import { Problem } from "./engine/problem.js";
import { report } from "./engine/status.js";
import { fetchTranslations } from "./locale.js";
import { locale } from "./translation.js";

/** @typedef {import("./messages/templates.js").Message} Message */

/** By language; null while it is on its way. @type {Record<string, ((message: Message, label?: string) => string | null) | null>} */
const wordings = {};

export function fetchCatalogue() {
  const code = locale;
  if (code in wordings) return;
  wordings[code] = null;
  const coming =
    code === "en"
      ? import("./messages/english.js").then((module) => module.CATALOGUE)
      : fetchTranslations(code, "solver");
  Promise.all([coming, import("./messages/wording.js")]).then(
    ([catalogue, { wordingOf }]) => {
      wordings[code] = wordingOf.bind(null, catalogue);
      report({ catalogueOf: code }); // The page is drawn again.
    },
    () => delete wordings[code],
  );
}

/** @param {Message} message @param {string} [label] */
function wording(message, label) {
  fetchCatalogue();
  return wordings[locale]?.(message, label);
}

/**
 * What to say of an error. Until the catalogue is here, that is the solver's own English.
 * @param {Error} error
 * @param {string} [label] That of its field, which takes the place of the parameter's name.
 */
export const worded = (error, label) =>
  (error instanceof Problem && error.named && wording(error.named, label)) || error.message;

/** What a note says. In English that takes no catalogue. @param {{text: string, message?: string, values?: object}} note */
export const noted = (note) =>
  (locale !== "en" && wording(/** @type {Message} */ (note))) || note.text;
