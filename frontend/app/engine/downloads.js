// The big files: Python and the word data. They come when a request needs them, and otherwise in
// the background, essentials first.

import { release } from "../release.js";
import { t } from "../translation.js";
import { Problem } from "./problem.js";
import { Shelf } from "./shelf.js";
import { report } from "./status.js";
import { titleOf } from "./titles.js";

/** @typedef {import("../release.js").SiteFile} SiteFile */

export const shelf = new Shelf(new URL("../..", import.meta.url).href);

// The solver starts without puzpy, which only .puz files need.
const { puzpy, ...solver } = release.python;
const python = Object.values(solver);
const browser = /** @type {{connection?: {saveData?: boolean}}} */ (navigator);
let allowed = !browser.connection?.saveData;
let lexicon = release.defaultLexicon;

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const arriving = new Map();
/** Files that the cache would not take. @type {Map<string, Uint8Array<ArrayBuffer>>} */
const inMemory = new Map();
/** Bytes so far, by path. @type {Map<string, number>} */
const received = new Map();

const sections = () => release.lexicons.find((each) => each.name === lexicon)?.sections ?? [];
/** A language's own facts are tiny, and most puzzles need them, so they come before its words. */
const isFacts = (/** @type {SiteFile} */ file) => file.path.startsWith("data/language.");
const wanted = () => [
  ...python,
  ...sections().filter(isFacts),
  ...sections().filter((file) => !isFacts(file)),
  puzpy,
];

/** @param {SiteFile} file */
const isHere = async (file) => inMemory.has(file.path) || Boolean(await shelf.find(file.path));

/** The lexicon that a file is part of: the one in use, if several share it. @param {SiteFile} file */
function ownerOf({ path }) {
  const owners = release.lexicons.filter((each) => each.sections.some((s) => s.path === path));
  return owners.find((each) => each.name === lexicon) ?? owners.at(0);
}

/** The sections that only say what words mean, for reading a clue. */
const MEANINGS = [
  ..."senses shortenings translations vectors usage relations sayings cryptic".split(" "),
  ..."headwords synonyms borrowed".split(" "),
];

/**
 * What the user would say is missing. Without its first section, which has the short words, a
 * lexicon is of little use, so it is named in place of any of its parts.
 * @param {SiteFile} file
 * @param {boolean} hasWords Whether that section is here.
 */
function describe(file, hasWords) {
  if (file === puzpy) return t("the reader of .puz files");
  const owner = ownerOf(file);
  if (owner && (!hasWords || isFacts(file)))
    return t("the word list for {language}", { language: titleOf(owner.name) });

  const [, part] = file.path.match(/^data\/([a-z]+)/) ?? [];
  if (part === "words") return t("the long words");
  if (part === "phrases") return t("the phrase model");
  if (part === "openers") return t("Wordle's openers");
  if (part === "leaves") return t("the worth of tiles");
  if (part === "entries") return t("the names and phrases");
  if (part && MEANINGS.includes(part)) return t("the meanings");
  if (part === "odd" || part === "definitions") return t("the definitions");
  return part ? t("the rest of the word data") : t("the solver");
}

function reportProgress() {
  const files = wanted();
  const sum = (/** @type {number[]} */ sizes) => sizes.reduce((a, b) => a + b, 0);
  const here = sum(files.map((file) => received.get(file.path) ?? 0));
  const lacking = files.filter((file) => received.get(file.path) !== file.size);
  const percent = Math.floor((100 * here) / sum(files.map((file) => file.size)));
  const hasWords = !lacking.includes(sections()[0]);
  // Few need puzpy, so it is named only if all else is here.
  const named = lacking.filter((file) => file !== puzpy || lacking.length === 1);
  report({ percent, missing: [...new Set(named.map((file) => describe(file, hasWords)))] });
}

/** The error for a request that can't have a file. @param {SiteFile} file @param {(what: string) => string} sentence */
async function lackOf(file, sentence) {
  const first = ownerOf(file)?.sections[0] ?? file;
  return new Problem({ detail: sentence(describe(file, await isHere(first))) });
}

/** @param {SiteFile} file */
async function download(file) {
  try {
    const bytes = await shelf.download(file, (count) => {
      received.set(file.path, Math.min(count, file.size - 1));
      reportProgress();
    });
    await shelf.put(file, bytes).catch(() => inMemory.set(file.path, bytes));
    received.set(file.path, file.size);
    return bytes;
  } catch {
    received.delete(file.path);
    throw await lackOf(file, (what) =>
      t("This needs {what}, not yet downloaded. Connect, and try again.", { what }),
    );
  } finally {
    arriving.delete(file.path);
    reportProgress();
  }
}

/**
 * A file's content, from the cache or else the network.
 * @param {SiteFile} file
 * @param {() => void} [onWaiting] Called if it has to be downloaded.
 */
export async function contentOf(file, onWaiting) {
  const kept = inMemory.get(file.path) ?? (await shelf.find(file.path));
  if (kept) return kept instanceof Response ? new Uint8Array(await kept.arrayBuffer()) : kept;
  onWaiting?.();
  if (!allowed) {
    throw await lackOf(file, (what) =>
      t("This needs {what}. Data saving is on, so press Download to get it.", { what }),
    );
  }
  const pending = arriving.get(file.path) ?? download(file);
  arriving.set(file.path, pending);
  return pending;
}

/** Whether Python is cached, so that starting it costs no data. */
export const hasPython = async () =>
  (await Promise.all(python.map((file) => shelf.find(file.path)))).every(Boolean);

export function allowDownloads() {
  allowed = true;
}

/**
 * Fetch all that a lexicon needs, and say whether it is now in the cache.
 * @param {string} name
 * @param {() => void} onPython Called once Python is here.
 */
export async function downloadAll(name, onPython) {
  lexicon = name;
  const files = wanted();
  for (const file of files) {
    if (await isHere(file)) received.set(file.path, file.size);
    else if (!arriving.has(file.path)) received.delete(file.path);
  }
  reportProgress();
  try {
    for (const file of files) {
      if (received.get(file.path) !== file.size) {
        report({ download: allowed ? "running" : "asking" });
        await contentOf(file);
      }
      if (file === python.at(-1)) onPython();
    }
  } catch {
    if (lexicon === name) report({ download: allowed ? "failed" : "asking" });
    return false;
  }
  if (lexicon === name) report({ download: "done" });
  if (files.some((file) => inMemory.has(file.path))) return false;
  // These tell the next release's service worker what it must fetch before it takes over.
  await Promise.all([shelf.label("whole/python"), shelf.label(`whole/lexicon/${name}`)]);
  return true;
}
