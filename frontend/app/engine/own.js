// The user's own lists, and changes to built-in ones, in IndexedDB. Every later release must read
// version 1 of this database:
//
//   lists     by name: {name, language, size, changes, index}. `changes` is a stored text, in the
//             format that the command line keeps. `index` is null for a built-in lexicon.
//   words     by name: an imported list's stored text, likewise. Only such a list has one.
//   sections  by name: the bytes that an `index` names.
//
// An index is a cache. It is made again from `words` if it is missing or another release's.

/** @typedef {{manifest: string, sections: string[], madeFrom: string}} OwnIndex */
/** @typedef {{name: string, language: string, size: number, changes: string, index: OwnIndex | null}} OwnList */
/** @typedef {[store: string, key: string, value: unknown]} Write An undefined value deletes. */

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

/** @param {string} store */
const reading = async (store) => (await database).transaction(store).objectStore(store);

/** @param {string} store @param {string} key */
export const stored = async (store, key) => outcome((await reading(store)).get(key));

/** @param {string} store */
export const keysIn = async (store) =>
  /** @type {string[]} */ (await outcome((await reading(store)).getAllKeys()));

/** None, if the browser allows no storage. @returns {Promise<OwnList[]>} */
export const ownLists = () =>
  reading("lists")
    .then((lists) => outcome(lists.getAll()))
    .catch(() => []);

/** The lists that have words of their own, and not only changes. @returns {Promise<string[]>} */
export const importedNames = () => keysIn("words").catch(() => []);

/** All of the writes happen, or none. @param {Write[]} writes */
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
