// The big files: Python and the word data. They come when a request needs them, and otherwise in
// the background, essentials first. The crossword data comes last, unless the user leaves it out.

import { release } from "../release.js";
import { t } from "../translation.js";
import { LeftOut, Problem } from "./problem.js";
import { recall } from "./settings.js";
import { NO_CROSSWORD_DATA, Shelf } from "./shelf.js";
import { learnSizes, sizeSent } from "./sizes.js";
import { report } from "./status.js";
import { titleOf } from "./titles.js";

/** @typedef {import("../release.js").SiteFile} SiteFile */

/** The decoder is fetched after the first answer. A browser may remember that an import failed. */
const decoder = () =>
  import("./squeezed.js").catch(
    () => import(new URL(`squeezed.js?${Date.now()}`, import.meta.url).href),
  );

export const shelf = new Shelf(new URL("../..", import.meta.url).href, async (bytes) =>
  (await decoder()).unsqueeze(bytes),
);

/** Python's memory, in the cache. It lies in the release's own folder, so no other starts from it. */
export const SNAPSHOT = new URL("../snapshot", import.meta.url).href;

// The solver starts without puzpy, which only .puz files need.
const { puzpy, ...solver } = release.python;
const python = Object.values(solver);
const browser = /** @type {{connection?: {saveData?: boolean}}} */ (navigator);
let allowed = !browser.connection?.saveData;
let lexicon = release.defaultLexicon;
let rounds = 0;
/** Stops the crossword data that is on its way. */
let leaving = new AbortController();

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const arriving = new Map();
/** Files that the cache would not take. @type {Map<string, Uint8Array<ArrayBuffer>>} */
const inMemory = new Map();
/** Bytes so far, by path. @type {Map<string, number>} */
const received = new Map();

const sections = () => release.lexicons.find((each) => each.name === lexicon)?.sections ?? [];
/** A language's own facts are tiny, and most puzzles need them, so they come before its words. */
const isFacts = (/** @type {SiteFile} */ file) => file.path.startsWith("data/language.");
const forCrosswords = () => sections().filter((file) => file.forCrosswords);
export const leavesOutCrosswordData = () => recall("crossword-data") === "left-out";
const isLeftOut = (/** @type {SiteFile} */ file) => file.forCrosswords && leavesOutCrosswordData();
const wanted = () => [
  ...python,
  ...sections().filter(isFacts),
  ...sections().filter((file) => !isFacts(file) && !file.forCrosswords),
  ...forCrosswords().filter((file) => !isLeftOut(file)),
  puzpy,
];

/** @param {SiteFile} file */
const isHere = async (file) => inMemory.has(file.path) || Boolean(await shelf.find(file.path));

/** The lexicon that a file is part of: the one in use, if several share it. @param {SiteFile} file */
function ownerOf({ path }) {
  const owners = release.lexicons.filter((each) => each.sections.some((s) => s.path === path));
  return owners.find((each) => each.name === lexicon) ?? owners.at(0);
}

/** The sections that say what words mean, outside English. */
const MEANINGS = ["headwords", "synonyms", "borrowed"];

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

  if (file.forCrosswords) return t("the crossword data");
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

const sum = (/** @type {number[]} */ sizes) => sizes.reduce((a, b) => a + b, 0);
const isLacking = (/** @type {SiteFile} */ file) => received.get(file.path) !== file.size;

/** How much of some files is still to come, or 0 if that isn't known. @param {SiteFile[]} files */
function megabytesLeft(files) {
  const left = (/** @type {SiteFile} */ file) =>
    sizeSent(file) * (1 - (received.get(file.path) ?? 0) / file.size);
  const size = sum(files.filter(isLacking).map(left)) / 1e6 || 0;
  return size < 1 ? Math.ceil(size * 10) / 10 : Math.round(size);
}

/** Find out how much is still to come, and how much the crossword data would be. */
export async function measure() {
  await learnSizes([...new Set([...wanted(), ...forCrosswords()])].filter(isLacking), shelf.base);
  reportProgress();
}

function reportProgress() {
  const files = wanted();
  const here = sum(files.map((file) => received.get(file.path) ?? 0));
  const lacking = files.filter(isLacking);
  const percent = Math.floor((100 * here) / sum(files.map((file) => file.size)));
  const hasWords = !lacking.includes(sections()[0]);
  // Few need puzpy, so it is named only if all else is here.
  const named = lacking.filter((file) => file !== puzpy || lacking.length === 1);
  const choice = leavesOutCrosswordData() ? "left-out" : "kept";
  report({
    percent,
    missing: [...new Set(named.map((file) => describe(file, hasWords)))],
    toFetch: megabytesLeft(files),
    crosswordData: forCrosswords().length ? choice : null,
    crosswordsToFetch: megabytesLeft(forCrosswords()),
  });
}

/** The error for a request that can't have a file. @param {SiteFile} file @param {(what: string) => string} sentence */
async function lackOf(file, sentence) {
  const first = ownerOf(file)?.sections[0] ?? file;
  return new Problem({ detail: sentence(describe(file, await isHere(first))) });
}

/** @param {SiteFile} file */
function refuseIfLeftOut(file) {
  if (isLeftOut(file))
    throw new LeftOut({ detail: t("This needs the crossword data, which you left out.") });
}

/**
 * Cache a file, or else hold it for this visit. The snapshot only saves time, so it makes way.
 * @param {SiteFile} file @param {Uint8Array<ArrayBuffer>} bytes
 */
async function keep(file, bytes) {
  const put = () => shelf.put(file, bytes);
  try {
    await put().catch(() => shelf.remove(SNAPSHOT).then(put));
    inMemory.delete(file.path);
  } catch {
    inMemory.set(file.path, bytes);
  }
}

/** @param {SiteFile} file */
async function download(file) {
  try {
    const onProgress = (/** @type {number} */ count) => {
      received.set(file.path, Math.min(count, file.size - 1));
      reportProgress();
    };
    const signal = file.forCrosswords ? leaving.signal : undefined;
    const bytes = await shelf.download(file, onProgress, signal);
    refuseIfLeftOut(file);
    await keep(file, bytes);
    received.set(file.path, file.size);
    return bytes;
  } catch {
    received.delete(file.path);
    refuseIfLeftOut(file);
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
  refuseIfLeftOut(file);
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

/** The same as a blob, which a worker reads from the cache by itself. @param {SiteFile} file */
export const blobOf = async (file) =>
  (await shelf.find(file.path))?.blob() ?? new Blob([await contentOf(file)]);

/** Whether Python is cached, so that starting it costs no data. */
export const hasPython = async () =>
  (await Promise.all(python.map((file) => shelf.find(file.path)))).every(Boolean);

export function allowDownloads() {
  allowed = true;
}

/** Free the room that the crossword data took, or tell the next release to fetch it again. */
async function noteChoice() {
  if (!leavesOutCrosswordData()) return shelf.unlabel(NO_CROSSWORD_DATA);
  leaving.abort();
  leaving = new AbortController();
  await shelf.label(NO_CROSSWORD_DATA).catch(() => {});
  for (const { path } of release.lexicons.flatMap((each) => each.sections).filter(isLeftOut)) {
    inMemory.delete(path);
    received.delete(path);
    await shelf.remove(path);
  }
}

/**
 * Fetch all that a lexicon needs, and say whether it is now in the cache. Null means that a later
 * call has taken over.
 * @param {string} name
 * @param {() => void} onPython Called once Python is here.
 */
export async function downloadAll(name, onPython) {
  lexicon = name;
  const round = ++rounds;
  const files = wanted();
  await noteChoice();
  for (const file of files) {
    const held = inMemory.get(file.path);
    if (held) await keep(file, held); // There may be room by now.
    if (await isHere(file)) received.set(file.path, file.size);
    else if (!arriving.has(file.path)) received.delete(file.path);
  }
  reportProgress();
  if (files.some(isLacking)) measure();
  try {
    for (const file of files) {
      if (isLacking(file) && !isLeftOut(file)) {
        if (round === rounds) report({ download: allowed ? "running" : "asking" });
        await contentOf(file);
      }
      if (file === python.at(-1)) onPython();
    }
  } catch {
    if (round !== rounds) return null;
    report({ download: allowed ? "failed" : "asking" });
    return false;
  }
  const isCached = !files.some((file) => inMemory.has(file.path));
  const hasNoRoom = !isCached && Boolean(await shelf.cache);
  if (round === rounds) report({ download: "done", hasNoRoom });
  // These tell the next release's service worker what it must fetch before it takes over.
  if (isCached)
    await Promise.all(["python", `lexicon/${name}`].map((g) => shelf.label(`whole/${g}`)));
  return round === rounds ? isCached : null;
}
