// The translators' files: frontend/translations/LANGUAGE.po, in gettext's format with ICU messages.

import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";

/** @typedef {import("gettext-parser").GetTextTranslation} Entry */

export const FOLDER = new URL("../../translations/", import.meta.url);
/** Starts the context of a solver's message, which goes on with its name. */
export const SOLVER = "solver: ";

/** An entry is fuzzy once its English has changed, until a translator has looked at it. @param {Entry} entry */
export const isFuzzy = (entry) => Boolean(entry.comments?.flag?.includes("fuzzy"));

/** @param {URL} [folder] */
export function catalogues(folder = FOLDER) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".po"));
  return names.sort().map((name) => {
    const file = new URL(name, folder);
    const { headers, translations } = po.parse(readFileSync(file, "utf8"));
    const entries = Object.values(translations).flatMap((each) => Object.values(each));
    const code = name.slice(0, -".po".length);
    return { code, file, headers, entries: entries.filter(({ msgid }) => msgid) };
  });
}

/** What the page is given, by path: the list of languages, and two files for each. */
export function translationFiles() {
  /** @type {Record<string, string>} */
  const files = {};
  /** @type {Record<string, string>} */
  const names = { en: "English" };
  for (const { code, headers, entries } of catalogues()) {
    /** @type {Record<string, Record<string, string>>} */
    const parts = { page: {}, solver: {} };
    for (const entry of entries.filter((each) => each.msgstr[0] && !isFuzzy(each))) {
      const { msgctxt = "", msgid, msgstr } = entry;
      if (msgctxt.startsWith(SOLVER)) parts.solver[msgctxt.slice(SOLVER.length)] = msgstr[0];
      else parts.page[msgctxt ? `${msgctxt}|${msgid}` : msgid] = msgstr[0];
    }
    for (const [part, messages] of Object.entries(parts))
      files[`app/translations/${code}/${part}.json`] = JSON.stringify(messages);
    names[code] = headers["X-Language-Name"] ?? code;
  }
  files["app/messages/locales.js"] = `export const LOCALES = ${JSON.stringify(names)};\n`;
  return files;
}
