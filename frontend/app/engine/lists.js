// Importing and changing word lists. Python does the reading and compiling.

import { askDevice } from "./device.js";
import { BASIS, ownLists, store, stored } from "./own.js";

/** @typedef {import("./own.js").OwnList} OwnList */

const PATIENCE_MS = 600_000;

/** @param {string} op @param {Record<string, any>} params @param {Record<string, Uint8Array>} [inputs] */
const chore = (op, params, inputs) =>
  askDevice(op, params, new AbortController().signal, () => {}, { inputs, patience: PATIENCE_MS });

/** One at a time, in this tab and in others. @template T @param {() => Promise<T>} work @returns {Promise<T>} */
const exclusively = async (work) =>
  navigator.locks ? navigator.locks.request("wordrack lists", work) : work();

/** @param {string} name */
const listNamed = async (name) => (await ownLists()).find((each) => each.name === name);

/** The writes that drop a list's index, less what another list shares. @param {string} name */
async function withoutIndex(name) {
  const lists = await ownLists();
  const shared = lists.flatMap((each) => (each.name === name ? [] : (each.index?.sections ?? [])));
  const own = lists.find((each) => each.name === name)?.index?.sections ?? [];
  return own
    .filter((key) => !shared.includes(key))
    .map((key) => /** @type {Write} */ (["sections", key, undefined]));
}
/** @typedef {Parameters<typeof store>[0][number]} Write */

/** @param {Omit<OwnList, "size" | "index">} list @param {string} words */
async function compile(list, words) {
  const key = `input ${Math.random()}`;
  const inputs = { [key]: new TextEncoder().encode(words) };
  const { manifest, size, sections } = await chore(
    "list-compile",
    { name: list.name, words: key },
    inputs,
  );
  const index = { manifest, sections: Object.keys(sections), madeFrom: BASIS };
  /** @type {Write[]} */
  const writes = Object.entries(sections).map(([name, base64]) => [
    "sections",
    name,
    bytesOf(base64),
  ]);
  const whole = { ...list, size, index };
  await store([
    ...(await withoutIndex(list.name)),
    ...writes,
    ["words", list.name, words],
    ["lists", list.name, whole],
  ]);
  return whole;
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
    const files = Object.fromEntries(chosen.map((file) => [file.name, `input ${Math.random()}`]));
    const contents = chosen.map(async (file) => [
      files[file.name],
      new Uint8Array(await file.arrayBuffer()),
    ]);
    const inputs = Object.fromEntries(await Promise.all(contents));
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

/** A list with an index that this release can read. @param {OwnList} list */
export async function current(list) {
  if (!list.index || list.index.madeFrom === BASIS) return list;
  return exclusively(async () => {
    const now = (await listNamed(list.name)) ?? list;
    return now.index?.madeFrom === BASIS ? now : compile(now, await stored("words", now.name));
  });
}
