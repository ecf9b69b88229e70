// The user's own lists, and changes to built-in ones, in IndexedDB. Every later release must read
// version 1 of this database:
//
//   lists     by name: {name, language, size, changes, index}. `changes` is a stored text, in the
//             format that the command line keeps. `index` is null for a built-in lexicon.
//   words     by name: an imported list's stored text, likewise.
//   sections  by name: the compiled index, which is a cache, made again for each new release.

import { release } from "../release.js";

/** @typedef {{manifest: string, sections: string[], madeFrom: string}} OwnIndex */
/** @typedef {{name: string, language: string, size: number, changes: string, index: OwnIndex | null}} OwnList */

const STORES = ["lists", "words", "sections"];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const database = (async () => {
  const request = indexedDB.open("wordrack", 1);
  request.onupgradeneeded = () => {
    for (const store of STORES) request.result.createObjectStore(store);
  };
  return outcome(request);
})();

/** What an index depends on besides its own words. */
export const BASIS = release.python.library.sha256 + release.manifest.slice(0, 120);

/** @param {string} store @param {string} key */
export const stored = async (store, key) =>
  outcome((await database).transaction(store).objectStore(store).get(key));

/** None, if the browser allows no storage. @returns {Promise<OwnList[]>} */
export const ownLists = () =>
  database
    .then((open) => outcome(open.transaction("lists").objectStore("lists").getAll()))
    .catch(() => []);

/** All of the writes happen, or none. @param {[store: string, key: string, value: unknown][]} writes Undefined deletes. */
export async function store(writes) {
  const transaction = (await database).transaction(STORES, "readwrite");
  for (const [name, key, value] of writes) {
    if (value === undefined) transaction.objectStore(name).delete(key);
    else transaction.objectStore(name).put(value, key);
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(new Error("This browser has no room to keep the list."));
  });
  dispatchEvent(new Event("ownlists"));
}
