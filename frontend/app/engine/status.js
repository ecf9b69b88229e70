// The engine's state, which the header, the notices and the views subscribe to.

import { useEffect, useState } from "../vendor/hooks.js";

export const status = {
  /** @type {"device" | "api" | null} */
  answeredBy: null,
  /** @type {"waiting" | "asking" | "running" | "failed" | "done"} */
  download: "waiting",
  percent: 0,
  /** What has still to be downloaded, in words. @type {string[]} */
  missing: [],
  /** Megabytes of that, or 0 if the host hasn't said. */
  toFetch: 0,
  /** Null if the word list has none. @type {"kept" | "left-out" | null} */
  crosswordData: null,
  crosswordsToFetch: 0,
  /** Whether a request went unanswered because it is left out. */
  needsCrosswordData: false,
  /** Whether every file is in the cache, and the service worker serves this release. */
  keptOffline: false,
  savingFailed: false,
  /** Whether the last download that finished was more than the cache would take. */
  hasNoRoom: false,
  online: navigator.onLine,
  /** What keeps the solver from running here, if anything. @type {"failed" | "slow" | "crashed" | "too-old" | null} */
  deviceFault: null,
  /** Whether the browser has yet to promise that it will keep what is stored. */
  mayBeCleared: false,
  /** Whether it was asked to, and would not. */
  persistenceRefused: false,
  /** Whether the user's lists, which were there, can no longer be read. */
  listsFailed: false,
  updateReady: false,
  /** The page's language. */
  locale: "en",
  /** One that is wanted instead, but couldn't be fetched. @type {string | null} */
  missingLocale: null,
  /** The language in which the solver's messages last arrived. */
  catalogueOf: "",
};

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Partial<typeof status>} news */
export function report(news) {
  const before = JSON.stringify(status);
  if (JSON.stringify(Object.assign(status, news)) === before) return;
  for (const listener of listeners) listener();
}

export function useStatus() {
  const [, setCopy] = useState({ ...status });
  useEffect(() => {
    const listener = () => setCopy({ ...status });
    listeners.add(listener);
    listener();
    return () => listeners.delete(listener);
  }, []);
  return status;
}
