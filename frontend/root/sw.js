// The service worker. wordrack.web.site puts PLAN in front of it, so its bytes change whenever any
// file of the site does, and browsers then install it.
//
// Every file's name holds its hash, so two releases share one cache without touching. A release
// takes over only once it has all that the last one had; if its download breaks off, the old one
// stays whole.

import { NO_CROSSWORD_DATA, Shelf } from "../app/engine/shelf.js";
import { unsqueeze } from "../app/engine/squeezed.js";

/** @typedef {import("../app/release.js").SiteFile} SiteFile */
/** @typedef {{page: string, shell: SiteFile[], groups: Record<string, SiteFile[]>}} Plan */

const worker = /** @type {ServiceWorkerGlobalScope & {PLAN: Plan}} */ (
  /** @type {unknown} */ (self)
);
const { page, shell, groups } = worker.PLAN;
const shelf = new Shelf(worker.registration.scope, unsqueeze);
const ours = new Set([...shell, ...Object.values(groups).flat()].map((f) => shelf.url(f.path)));

const stockShell = () => Promise.all(shell.map((file) => shelf.stock(file)));

async function install() {
  await stockShell();
  if (worker.registration.active) {
    const isLean = await shelf.hasLabel(NO_CROSSWORD_DATA);
    for (const [name, files] of Object.entries(groups)) {
      if (await shelf.hasLabel(`whole/${name}`)) {
        for (const file of files) if (!(isLean && file.forCrosswords)) await shelf.stock(file);
      }
    }
  }
  await worker.skipWaiting();
}

/** The page's own files, and its text in one language, which later releases then fetch too. @param {string} locale */
async function stockPage(locale) {
  await stockShell();
  const name = `translation/${locale}`;
  if (!groups[name]) return;
  await Promise.all(groups[name].map((file) => shelf.stock(file)));
  await shelf.label(`whole/${name}`);
}

async function activate() {
  const snapshot = new URL("snapshot", shelf.url(page)).href; // The page makes this one itself.
  await shelf.keepOnly([...ours, snapshot]);
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page asks which release this is, and whether it is whole in its language. The cache may have been cleared.
worker.addEventListener("message", (event) => {
  const reply = (/** @type {boolean} */ whole) => event.ports[0]?.postMessage({ page, whole });
  event.waitUntil(
    stockPage(event.data).then(
      () => reply(true),
      () => reply(false),
    ),
  );
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  const isPage =
    request.mode === "navigate" && [shelf.url(""), shelf.url("index.html")].includes(url);
  // Shelf's own downloads say no-cache, and must reach the network.
  if (isPage || (request.method === "GET" && ours.has(url) && request.cache !== "no-cache")) {
    event.respondWith(shelf.find(isPage ? page : url).then((found) => found ?? fetch(request)));
  }
});
