// The address holds the view and its query, as in #/unscramble?letters=retains. It is in the
// fragment so that any file host will do, and none sees what people type.

import { recall, remember } from "./engine/settings.js";
import { release } from "./release.js";
import { useEffect, useState } from "./vendor/hooks.js";

export const START_SCREEN = "start";

const WRITE_MS = 200; // Safari limits how often the history may change.
const NEW_ENTRY_MS = 2000; // After a pause this long, typing is a new query that Back can undo.

/** @typedef {Record<string, string | string[] | null>} Changes */
/** @typedef {{query: URLSearchParams, language: string, change(changes: Changes, step?: boolean, amend?: boolean): void}} ViewProps */

/** Each view's last query, so that its link leads back to it. @type {Map<string, string>} */
const remembered = new Map();
let lastChange = Number.NEGATIVE_INFINITY;
/** @type {{timer: ReturnType<typeof setTimeout>, write(): void} | null} */
let unwritten = null;

/** @param {string} link */
function routeOf(link) {
  const [, view, search = ""] = link.match(/^#\/([^?]*)\??(.*)/) ?? [];
  // A query with no view has always been a Jumble's.
  return { view: view || (search ? "jumble" : START_SCREEN), query: new URLSearchParams(search) };
}

const read = () => routeOf(location.hash);

/** @param {string} view @param {string} [search] */
export const linkTo = (view, search) => `#/${view}${search ? `?${search}` : ""}`;

/** The word list that a query names. Links that name none have always meant the default. @param {URLSearchParams} query */
export const lexiconIn = (query) => query.get("lexicon") || release.defaultLexicon;

/** A link to a view as it was left, or to a fresh one if that was in another language. @param {string} view @param {string} lexicon */
export function linkBack(view, lexicon) {
  const left = new URLSearchParams(remembered.get(view));
  const query = lexiconIn(left) === lexicon ? left : new URLSearchParams();
  query.set("lexicon", lexicon);
  return linkTo(view, String(query));
}

/** The views that have been open since the page was loaded, in the order of their first opening. */
export const viewsVisited = () => [...remembered.keys()];

/** @param {string} view @param {URLSearchParams} query */
export const keepAsLastPuzzle = (view, query) => remember("last", linkTo(view, String(query)));

/** The puzzle that was last open, on this visit or an earlier one. */
export const lastPuzzle = () => routeOf(recall("last") ?? "");

/** @param {string} link @param {boolean} isNew */
function writeAddress(link, isNew) {
  if (isNew) unwritten?.write();
  clearTimeout(unwritten?.timer);
  const from = location.hash;
  const write = () => {
    clearTimeout(unwritten?.timer);
    unwritten = null;
    // On a busy device, this may come between a step to another address and the news of it.
    if (location.hash === from) history[isNew ? "pushState" : "replaceState"](null, "", link);
  };
  if (isNew) write();
  else unwritten = { timer: setTimeout(write, WRITE_MS), write };
}

export function useRoute() {
  const [route, setRoute] = useState(read);
  const { view } = route;
  remembered.set(view, String(route.query));

  useEffect(() => {
    addEventListener("click", () => unwritten?.write(), true);
    addEventListener("hashchange", () => {
      clearTimeout(unwritten?.timer);
      unwritten = null;
      lastChange = Number.NEGATIVE_INFINITY;
      setRoute(read());
    });
  }, []);

  /**
   * Change some of the query. Any change but a page's turn leads back to the first page.
   * @param {Changes} changes
   * @param {boolean} step Whether it is a step of its own for Back, as a tap is and a key isn't.
   * @param {boolean} amend Whether it only spells out what the address already meant.
   */
  function change(changes, step = false, amend = false) {
    if (read().view !== view) return; // A view's late answer must not lead back to it.
    const query = new URLSearchParams(remembered.get(view));
    for (const [name, value] of Object.entries({ offset: null, ...changes })) {
      query.delete(name);
      for (const item of [value || []].flat()) query.append(name, item);
    }
    remembered.set(view, String(query));
    writeAddress(
      linkTo(view, String(query)),
      step || (!amend && performance.now() - lastChange > NEW_ENTRY_MS),
    );
    lastChange = performance.now();
    setRoute({ view, query });
    if (!amend) dispatchEvent(new Event("edited"));
  }

  return { view, query: route.query, change };
}
