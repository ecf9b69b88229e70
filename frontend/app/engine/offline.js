// Getting ready for offline use, and moving to a new release.

import { hasApi } from "./api.js";
import { prepareDevice, restartDevice, startDevice } from "./device.js";
import {
  allowDownloads,
  downloadAll,
  hasPython,
  leavesOutCrosswordData,
  shelf,
} from "./downloads.js";
import { checkPersistence } from "./persistence.js";
import { remember } from "./settings.js";
import { report, status } from "./status.js";
import { isModern } from "./support.js";

const HEAD_START_MS = 800; // For the first answer, before the link or the cache gets busy.
const RETRY_MS = 15_000;
const UPDATE_MS = 3_600_000;

const ownPage = new URL("../index.page", import.meta.url).href;
let lexicon = "";
let filesKept = false;
let pageKept = false;

const start = () => startDevice(true).catch(() => {}); // A notice reports a failure.

async function fetchFiles() {
  const kept = await downloadAll(lexicon, start);
  if (kept === null) return;
  filesKept = kept;
  if (kept) checkPersistence();
  report({ keptOffline: filesKept && pageKept });
}

/** On a return visit Python is the slowest thing to start, so it doesn't wait for the first paint. */
export async function startIfKept() {
  if (isModern && navigator.serviceWorker?.controller) prepareDevice();
  if (await hasPython()) start();
}

/** Make a lexicon the one that works offline. @param {string} name */
export async function keepOffline(name) {
  if (!isModern) return report({ deviceFault: "too-old" });
  const first = !lexicon;
  lexicon = name;
  filesKept = false;
  report({ keptOffline: false });
  if (first) {
    const headStart = new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    if (await hasPython()) await Promise.race([startDevice().catch(() => {}), headStart]);
    else if (hasApi()) await headStart;
    keepUp();
  }
  await fetchFiles();
}

/** Fetch the crossword data, or else remove it and leave it out from now on. @param {boolean} isWanted */
export function keepCrosswordData(isWanted) {
  remember("crossword-data", isWanted ? null : "left-out");
  followChoice();
}

function followChoice() {
  filesKept = false;
  const crosswordData = status.crosswordData && (leavesOutCrosswordData() ? "left-out" : "kept");
  report({ keptOffline: false, crosswordData, needsCrosswordData: false });
  fetchFiles();
}

/** The user asked for the download, or for another try. */
export function downloadNow() {
  allowDownloads();
  restartDevice().catch(() => {});
  tryAgain();
}

/** The page is in another language now, so the offline copy needs that one too. */
export function keepLocaleOffline() {
  if (!lexicon) return;
  pageKept = false;
  report({ keptOffline: false });
  compareReleases(false);
}

function tryAgain() {
  register();
  fetchFiles();
}

function keepUp() {
  const retry = () => {
    report({ online: navigator.onLine });
    if (status.online && (status.download === "failed" || status.savingFailed)) tryAgain();
  };
  addEventListener("offline", retry);
  addEventListener("online", retry);
  addEventListener("storage", ({ key }) => key?.endsWith("crossword-data") && followChoice());
  setInterval(retry, RETRY_MS);
  setInterval(register, UPDATE_MS);
  document.addEventListener("visibilitychange", () => document.hidden || register());
  navigator.serviceWorker?.addEventListener("controllerchange", () => compareReleases(true));
  register();
}

const registered = () => navigator.serviceWorker?.getRegistration(shelf.base);

/** Install the service worker, or look for a newer one. */
async function register() {
  try {
    compareReleases(false);
    const options = /** @type {const} */ ({ updateViaCache: "none" });
    const registration = await navigator.serviceWorker.register(shelf.url("sw.js"), options);
    const first = registration.active ? null : registration.installing;
    first?.addEventListener("statechange", () =>
      report({ savingFailed: first.state === "redundant" && !registration.active }),
    );
    if (registration.active && navigator.onLine) await registration.update();
  } catch {
    // A browser with no service workers can't be helped by trying again.
    const active = await registered()?.catch(() => true);
    report({ savingFailed: Boolean(navigator.serviceWorker) && !active });
  }
}

/** @param {boolean} justChanged */
async function compareReleases(justChanged) {
  const active = (await registered()?.catch(() => null))?.active;
  if (!active) return;
  const { locale } = status;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: { page, whole } }) => {
    if (locale !== status.locale) return;
    const same = shelf.url(page) === ownPage;
    pageKept = same && whole;
    report({ keptOffline: filesKept && pageKept, savingFailed: !whole });
    // After a forced reload it is the service worker that is behind, and then it isn't in control.
    if (same || !(justChanged || navigator.serviceWorker.controller)) return;
    // The address holds the query, but a reload under someone's fingers would still jar.
    if (justChanged && !navigator.userActivation?.hasBeenActive) location.reload();
    else report({ updateReady: true });
  };
  active.postMessage(locale, [port2]);
}
