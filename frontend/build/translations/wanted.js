// Every message that needs a translation: the page's own, and those of the solver that it may show.

import { readFileSync } from "node:fs";
import { OVERRIDES } from "../../app/messages/overrides.js";
import { SOLVER } from "./catalogues.js";
import { LOADING } from "./loading.js";
import { modules, read } from "./source.js";

/** @typedef {import("./catalogues.js").Entry} Entry */

/** How the names start of messages that only the command line, the library or another client of the API meets. */
const NEVER_ON_THE_PAGE = `batch- board-is-a-file board-placed board-rows-unclear call- cipher-file-
  command- game-file- grid-is-a-file grid-not-saved grid-saved http- json- language-without-a-file
  letters-need-text list-action- list-dangling-link list-delete-built-in list-file- list-folder-
  op-not-a-name option- params-not-an-object puzzle-file-ending puzzle-file-unwritable
  reading-without-a-file serve- site- too-many-arguments tree- use-params`.split(/\s+/);

/** @returns {Entry[]} */
function ofThePage() {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const { path, text } of modules()) {
    for (const { context, english } of read(text).messages) {
      const key = `${context}|${english}`;
      const places = new Set(entries.get(key)?.comments?.reference?.split(" ")).add(path);
      const comments = { reference: [...places].join(" ") };
      entries.set(key, { msgctxt: context, msgid: english, msgstr: [], comments });
    }
  }
  return [...entries.values()];
}

/** @returns {Entry[]} */
function ofTheSolver() {
  const file = new URL("../../../docs/messages.json", import.meta.url);
  /** @type {Record<string, string>} */
  const templates = { ...JSON.parse(readFileSync(file, "utf8")), ...OVERRIDES };
  return Object.entries(templates)
    .filter(([name]) => !NEVER_ON_THE_PAGE.some((start) => name.startsWith(start)))
    .map(([name, english]) => ({ msgctxt: SOLVER + name, msgid: english, msgstr: [] }));
}

/** @type {Entry} */
const OF_THE_INDEX = { msgid: LOADING, msgstr: [], comments: { reference: "index.html" } };

export const wanted = () => [OF_THE_INDEX, ...ofThePage(), ...ofTheSolver()];
