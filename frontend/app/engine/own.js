// The user's own lists, and changes to built-in ones, in IndexedDB. Every later release must read
// version 1 of this database:
//
//   lists     by name: {name, language, size, changes, index}. `changes` is a stored text, in the
//             format that the command line keeps. `index` is null for a built-in lexicon.
//             An imported list may also have its `alphabet`, as its stored text gives it.
//   words     by name: an imported list's stored text, likewise. Only such a list has one.
//   sections  by name: the bytes that an `index` names.
//
// An index is a cache. It is made again from `words` if it is missing or another release's.

import { t } from "../translation.js";
import { report } from "./status.js";

/** @typedef {{manifest: string, sections: string[], madeFrom: string}} OwnIndex */
/** @typedef {{name: string, language: string, size: number, changes: string, index: OwnIndex | null,
 *   alphabet?: import("../alphabet.js").AlphabetData}} OwnList */
/** @typedef {[store: string, key: string, value: unknown]} Write An undefined value deletes. */

const STORES = ["lists", "words", "sections"];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

function connect() {
  const request = indexedDB.open("wordrack", 1);
  request.onupgradeneeded = () => {
    for (const store of STORES) request.result.createObjectStore(store);
  };
  return outcome(request);
}

/**
 * Do some work on the database. iOS drops the connection in the background, so a failure is tried
 * once more on a new one.
 * @template T @param {(database: IDBDatabase) => Promise<T>} work
 */
async function connected(work) {
  const attempt = async () => {
    connection ??= connect();
    return work(await connection);
  };
  return attempt().catch(() => {
    connection = null;
    return attempt();
  });
}

/** @template T @param {string} store @param {(store: IDBObjectStore) => IDBRequest<T>} ask */
const reading = (store, ask) =>
  connected((database) => outcome(ask(database.transaction(store).objectStore(store))));

/** @param {string} store @param {string} key */
export const stored = (store, key) => reading(store, (each) => each.get(key));

/** @param {string} store */
export const keysIn = async (store) =>
  /** @type {string[]} */ (await reading(store, (each) => each.getAllKeys()));

/** @returns {Promise<OwnList[]>} */
export const everyList = () => reading("lists", (each) => each.getAll());

let hadLists = false;
/** The lists' names as last read, or null if they may have changed since. @type {string[] | null} */
let knownNames = null;
let timesForgotten = 0;

function forgetNames() {
  knownNames = null;
  timesForgotten++;
}
addEventListener("ownlists", forgetNames);
addEventListener("visibilitychange", forgetNames); // A tab that is asleep may miss the news.

/** The same; but none, and a warning if there were any, when the browser won't give them. */
export async function ownLists() {
  const before = timesForgotten;
  const lists = await everyList().catch(() => null);
  if (timesForgotten === before) knownNames = lists?.map(({ name }) => name) ?? null;
  report({ listsFailed: !lists && hadLists });
  hadLists = lists ? lists.length > 0 : hadLists;
  return lists ?? [];
}

/**
 * The lists that have any of some names. Most requests name none, and are spared a wait for the
 * database, whose reply comes only after the next frame.
 * @param {unknown[]} names
 */
export async function ownListsNamed(names) {
  if (knownNames?.every((name) => !names.includes(name))) return [];
  return (await ownLists()).filter(({ name }) => names.includes(name));
}

/** The lists that have words of their own, and not only changes. @returns {Promise<string[]>} */
export const importedNames = () => keysIn("words").catch(() => []);

const otherTabs = globalThis.BroadcastChannel && new BroadcastChannel("wordrack lists");
const announce = () => dispatchEvent(new Event("ownlists"));
otherTabs?.addEventListener("message", announce);

/** All of the writes happen, or none. @param {Write[]} writes */
export async function store(writes) {
  await connected((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    for (const [name, key, value] of writes) {
      if (value === undefined) transaction.objectStore(name).delete(key);
      else transaction.objectStore(name).put(value, key);
    }
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () =>
        reject(new Error(t("This browser has no room to keep the list.")));
    });
  });
  announce();
  otherTabs?.postMessage(null);
}
