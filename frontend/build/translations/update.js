// Brings the translators' files up to date with the page's and the solver's messages:
// `npm run translations [LANGUAGE]`, which also starts a file for a language that has none.

import { existsSync, writeFileSync } from "node:fs";
import { po } from "gettext-parser";
import { catalogues, FOLDER, isFuzzy, SOLVER } from "./catalogues.js";
import { wanted } from "./wanted.js";

/** @typedef {import("./catalogues.js").Entry} Entry */

/** @param {URL} file @param {Record<string, string>} headers @param {Entry[]} entries */
function write(file, headers, entries) {
  // Each has a group of its own, since the library would otherwise gather them by context.
  const translations = Object.fromEntries(entries.map((entry, at) => [`#${at}`, { entry }]));
  const options = { foldLength: 0 };
  writeFileSync(file, po.compile({ charset: "utf-8", headers, translations }, options));
}

/** @param {string} code */
function start(code) {
  const file = new URL(`${code}.po`, FOLDER);
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  const headers = {
    Language: code,
    "X-Language-Name": name[0].toLocaleUpperCase(code) + name.slice(1),
    "Content-Type": "text/plain; charset=utf-8",
  };
  if (!existsSync(file)) write(file, headers, []);
}

/** A message's entry, with what a translator has written for it. @param {Entry} message @param {Entry[]} entries */
function carriedOver(message, entries) {
  const { msgctxt, msgid } = message;
  const old = entries.find(
    (each) => each.msgctxt === msgctxt && (each.msgid === msgid || msgctxt?.startsWith(SOLVER)),
  );
  const isStale = old?.msgstr[0] && (isFuzzy(old) || old.msgid !== msgid);
  const flag = isStale ? "fuzzy, icu-message-format" : "icu-message-format";
  const comments = { ...message.comments, translator: old?.comments?.translator, flag };
  return { ...message, comments, msgstr: old?.msgstr ?? [""] };
}

for (const code of process.argv.slice(2)) start(code);
const messages = wanted();
for (const { code, file, headers, entries } of catalogues()) {
  const updated = messages.map((message) => carriedOver(message, entries));
  write(file, headers, updated);
  const left = updated.filter((entry) => !entry.msgstr[0] || isFuzzy(entry));
  console.log(`${code}.po: ${left.length} of ${updated.length} messages to translate`);
}
