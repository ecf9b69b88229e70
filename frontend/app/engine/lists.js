// Importing and changing word lists. Python does the reading and compiling.

import { release } from "../release.js";
import { askDevice } from "./device.js";
import { importedNames, keysIn, ownLists, store, stored } from "./own.js";

/** @typedef {import("./own.js").OwnList} OwnList */
/** @typedef {import("./own.js").Write} Write */

const PATIENCE_MS = 600_000;
/** What an index depends on besides its own words: the solver, and the built-in lexicons. */
const BASIS = `${release.python.library.sha256} ${JSON.parse(release.manifest).sha256}`;

/** @param {string} op @param {Record<string, any>} params @param {Record<string, Uint8Array>} [inputs] */
const chore = (op, params, inputs) =>
  askDevice(op, params, new AbortController().signal, () => {}, { inputs, patience: PATIENCE_MS });

/** One at a time, in this tab and in others. @template T @param {() => Promise<T>} work @returns {Promise<T>} */
const exclusively = async (work) =>
  navigator.locks ? navigator.locks.request("wordrack lists", work) : work();

/** @param {string} name */
const listNamed = async (name) => (await ownLists()).find((each) => each.name === name);

/** Another release's index may have any shape, so it is never looked into. @param {OwnList} list */
const indexOf = ({ index }) => (index?.madeFrom === BASIS ? index : null);

/**
 * The writes that drop every section but those of the other lists.
 * @param {string} name
 * @returns {Promise<Write[]>}
 */
async function withoutIndex(name) {
  const others = (await ownLists()).filter((each) => each.name !== name);
  const needed = others.flatMap((each) => indexOf(each)?.sections ?? []);
  const spare = (await keysIn("sections")).filter((key) => !needed.includes(key));
  return spare.map((key) => ["sections", key, undefined]);
}

/** A name for the worker to ask for a file by. It keeps what it is given, so none is used twice. */
const inputKey = () => `input ${Math.random()}`;

/** @param {Omit<OwnList, "size" | "index">} list @param {string} words */
async function compile(list, words) {
  const { name } = list;
  const key = inputKey();
  const inputs = { [key]: new TextEncoder().encode(words) };
  const { manifest, size, sections } = await chore("list-compile", { name, words: key }, inputs);
  const index = { manifest, sections: Object.keys(sections), madeFrom: BASIS };
  const indexed = { ...list, size, index };
  const writes = await withoutIndex(name);
  for (const each of index.sections) writes.push(["sections", each, bytesOf(sections[each])]);
  await store([...writes, ["words", name, words], ["lists", name, indexed]]);
  return indexed;
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {string} name @param {string} language @param {File[]} chosen @param {(text: string) => void} say */
export const importList = (name, language, chosen, say) =>
  exclusively(async () => {
    say("Reading the list…");
    const files = Object.fromEntries(chosen.map((file) => [file.name, inputKey()]));
    /** @type {Record<string, Uint8Array>} */
    const inputs = {};
    for (const file of chosen) inputs[files[file.name]] = new Uint8Array(await file.arrayBuffer());
    const { words, remark } = await chore("list-read", { name, language, files }, inputs);
    say("Indexing it. A long list takes a minute or so…");
    const changes = (await listNamed(name))?.changes ?? "";
    navigator.storage?.persist?.();
    return { list: await compile({ name, language, changes }, words), remark };
  });

/** @param {string} name @param {string} language @param {"+" | "-"} sign @param {string[]} words */
export const changeList = (name, language, sign, words) =>
  exclusively(async () => {
    const list = (await listNamed(name)) ?? { name, language, size: 0, changes: "", index: null };
    const changes = await chore("list-change", { language, changes: list.changes, sign, words });
    await store([["lists", name, { ...list, changes }]]);
  });

/** @param {string} name */
export const deleteList = (name) =>
  exclusively(async () =>
    store([...(await withoutIndex(name)), ["words", name, undefined], ["lists", name, undefined]]),
  );

/** @param {OwnList} list */
async function needsIndex(list) {
  const index = indexOf(list);
  if (!index) return (await importedNames()).includes(list.name);
  const present = await keysIn("sections");
  return !index.sections.every((key) => present.includes(key));
}

/** A list with a whole index that this release can read, if it needs one. @param {OwnList} list */
export async function current(list) {
  if (!(await needsIndex(list))) return list;
  return exclusively(async () => {
    const now = await listNamed(list.name);
    if (!now || !(await needsIndex(now))) return now ?? list;
    return compile(now, await stored("words", now.name));
  });
}
