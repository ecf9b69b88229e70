// Importing and changing word lists. Python does the reading and compiling.

import { manifest } from "../manifest.js";
import { release } from "../release.js";
import { t } from "../translation.js";
import { joined, without } from "./changes.js";
import { everyList, importedNames, keysIn, store, stored } from "./own.js";
import { askToPersist } from "./persistence.js";
import { bytesOf, inputKey, task } from "./tasks.js";

/** @typedef {import("./own.js").OwnList} OwnList */
/** @typedef {import("./own.js").Write} Write */

export const LONGEST_NAME = 40;
/** What an index depends on besides its own words: the solver, and the built-in lexicons. */
const BASIS = `${release.python.library.sha256} ${JSON.parse(manifest).sha256}`;

/** One at a time, in this tab and in others. @template T @param {() => Promise<T>} work @returns {Promise<T>} */
const exclusively = async (work) =>
  navigator.locks ? navigator.locks.request("wordrack lists", work) : work();

/** @param {string} name */
const listNamed = async (name) => (await everyList()).find((each) => each.name === name);

/** Another release's index may have any shape, so it is never looked into. @param {OwnList} list */
const indexOf = ({ index }) => (index?.madeFrom === BASIS ? index : null);

/**
 * The writes that drop every section but those of the other lists.
 * @param {string} name
 * @returns {Promise<Write[]>}
 */
async function withoutIndex(name) {
  const others = (await everyList()).filter((each) => each.name !== name);
  const needed = others.flatMap((each) => indexOf(each)?.sections ?? []);
  const spare = (await keysIn("sections")).filter((key) => !needed.includes(key));
  return spare.map((key) => ["sections", key, undefined]);
}

/** @param {Omit<OwnList, "size" | "index">} list @param {string} words */
async function compile(list, words) {
  const { name } = list;
  const key = inputKey();
  const inputs = { [key]: new TextEncoder().encode(words) };
  const { manifest, size, sections } = await task("list-compile", { name, words: key }, inputs);
  const index = { manifest, sections: Object.keys(sections), madeFrom: BASIS };
  const whole = { ...list, size, index };
  const writes = await withoutIndex(name);
  for (const each of index.sections) writes.push(["sections", each, bytesOf(sections[each])]);
  await store([...writes, ["words", name, words], ["lists", name, whole]]);
  return whole;
}

/** @typedef {{language: string, letters: string, files: File[], column: string}} Import */
/** @typedef {{entries: [string, string][], remark: string | null, remark_message: object | null, choices: [string, string][],
 *   language?: string, alphabet?: import("../alphabet.js").AlphabetData}} Preview */

/** @param {string} op @param {Import} chosen @param {object} [more] */
async function withFiles(op, { language, letters, files, column }, more) {
  const keys = Object.fromEntries(files.map((file) => [file.name, inputKey()]));
  /** @type {Record<string, Uint8Array>} */
  const inputs = {};
  for (const file of files) inputs[keys[file.name]] = new Uint8Array(await file.arrayBuffer());
  // With no language, a list is English unless it is in another script.
  const named = { language: language === "en" ? null : language, alphabet: letters.trim() || null };
  return task(op, { ...named, files: keys, column: column || null, ...more }, inputs);
}

/** How some files would be read. Nothing is stored. @param {Import} chosen @returns {Promise<Preview>} */
export const previewImport = (chosen) => withFiles("list-preview", chosen);

/** @param {string} name @param {Import} chosen @param {(text: string) => void} say */
export const importList = (name, chosen, say) =>
  exclusively(async () => {
    say(t("Reading the list…"));
    const { words, language, alphabet, ...remark } = await withFiles("list-read", chosen, { name });
    say(t("Indexing it. A long list takes a minute or so…"));
    const changes = (await listNamed(name))?.changes ?? "";
    const list = await compile({ name, language, alphabet, changes }, words);
    askToPersist();
    return { list, remark };
  });

/** A list as the worker takes it. @param {OwnList} list */
export const forWorker = ({ name, index, changes }) => ({
  name,
  manifest: index?.manifest ?? "",
  changes,
});

/**
 * Add or remove words, and give those that were there already, or were not there. A word that
 * ends up as the list first had it leaves no change behind, so Remove takes back an addition, and
 * Add a removal. Only adding a word that is there is stored all the same, as it becomes familiar.
 * @param {string} name @param {string} language @param {"+" | "-"} sign @param {string[]} words
 * @returns {Promise<string[]>}
 */
export const changeList = (name, language, sign, words) =>
  exclusively(async () => {
    const kept = await listNamed(name);
    if (!kept && !release.lexicons.some((each) => each.name === name))
      throw new Error(t("{name} has been deleted.", { name }));
    const list = kept ? await indexed(kept) : { name, language, size: 0, changes: "", index: null };
    /** @param {string} changes @param {string[]} words @returns {Promise<{changes: string, idle: string[]}>} */
    const applied = (changes, words) =>
      task("list-change", { own: forWorker({ ...list, changes }), sign, words });
    const { changes: all, idle } = await applied(list.changes, words);
    const { idle: asAtFirst } = await applied("", words);
    const needless = asAtFirst.filter((word) => sign === "-" || !idle.includes(word));
    const changes = without(all, (await applied("", needless)).changes);
    const isWorthKeeping = Boolean(changes || list.index);
    await store([["lists", name, isWorthKeeping ? { ...list, changes } : undefined]]);
    if (changes) askToPersist();
    return idle;
  });

/** A list as text that can be imported again. @param {OwnList} list @returns {Promise<string>} */
export async function exportList(list) {
  const own = forWorker(await current(list));
  const text = await stored("words", list.name);
  const words = text ? inputKey() : null;
  return task(
    "list-export",
    { own, words },
    words ? { [words]: new TextEncoder().encode(text) } : {},
  );
}

/** Delete a list, and give a function that brings it back. @param {string} name */
export const deleteList = (name) =>
  exclusively(async () => {
    const [list, words] = [await listNamed(name), await stored("words", name)];
    await store([
      ...(await withoutIndex(name)),
      ["words", name, undefined],
      ["lists", name, undefined],
    ]);
    return () => list && exclusively(() => restore(list, words));
  });

/**
 * Store a deleted list again, and lose nothing that has taken its name since. Changes to a built-in
 * lexicon join the newer ones, and an imported list's name gains a number.
 * @param {OwnList} list @param {string | undefined} words
 */
async function restore(list, words) {
  if (words === undefined) {
    const changes = joined(list.changes, (await listNamed(list.name))?.changes ?? "");
    return store([["lists", list.name, { ...list, changes }]]);
  }
  const taken = await keysIn("lists");
  let { name } = list;
  for (let number = 2; taken.includes(name); number++)
    name = `${list.name.slice(0, LONGEST_NAME - `-${number}`.length)}-${number}`;
  return store([
    ["words", name, words],
    ["lists", name, { ...list, name, index: null }],
  ]);
}

/** @param {OwnList} list */
async function needsIndex(list) {
  const index = indexOf(list);
  if (!index) return (await importedNames()).includes(list.name);
  const present = await keysIn("sections");
  return !index.sections.every((key) => present.includes(key));
}

/** @param {OwnList} list */
const indexed = async (list) =>
  (await needsIndex(list)) ? compile(list, await stored("words", list.name)) : list;

/** A list with a whole index that this release can read, if it needs one. @param {OwnList} list */
export async function current(list) {
  if (!(await needsIndex(list))) return list;
  return exclusively(async () => {
    const now = await listNamed(list.name);
    return now ? indexed(now) : list;
  });
}
