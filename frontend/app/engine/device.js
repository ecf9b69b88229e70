// Solving on this device: starts the worker, feeds it requests and word data, and replaces it if it
// sticks.

import { release } from "../release.js";
import { t } from "../translation.js";
import { crashedLastTime, forgetCrash, markedWhile } from "./crashes.js";
import { blobOf, contentOf, leavesOutCrosswordData, SNAPSHOT, shelf } from "./downloads.js";
import { stored } from "./own.js";
import { Problem } from "./problem.js";
import { report, status } from "./status.js";
import { isModern, oldestBrowsers } from "./support.js";

const SLOW_START_MS = 30_000; // The user is then told, but the start goes on.
const ANSWER_MS = 120_000;
const ABANDONED_MS = 1500; // For a search that won't be called off. About what a new worker costs.
const RETRY_MS = 5000;
const faultTexts = () => ({
  stopped: t("The solver stopped on this device. Try again, or reload the page."),
  crashed: t("The solver is off, as starting it closed this page last time. Start it below."),
  "too-old": t("This browser is too old to solve by itself, which takes {browsers}.", {
    browsers: oldestBrowsers(),
  }),
});

const sections = new Map(release.lexicons.flatMap((l) => l.sections.map((s) => [s.name, s])));

/** @type {Promise<Worker> | null} */
let starting = null;
/** Ends the worker while it is starting. @type {(() => void) | null} */
let endStart = null;
let isUp = false;
let failed = false;
let lastId = 0;
let canCallOff = true;
/** The address whose revoking calls a request off. Making one is slow, so it lasts until then. */
let wanted = "";
/** Settles when the worker has dealt with every request so far. @type {Promise<unknown>} */
let line = Promise.resolve();
/** The request that the worker is on. @type {{signal: AbortSignal, end(): void} | null} */
let current = null;
/** A worker that has yet to be told to start Python. @type {Worker | null} */
let waiting = null;

export const deviceIsUp = () => isUp;

const newWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** Have the worker's thread and script ready by the time that Python has been found in the cache. */
export function prepareDevice() {
  waiting = newWorker();
  waiting.onerror = () => {
    waiting = null;
  };
}

/**
 * Send a message, and wait for the reply. A worker that gives none is ended.
 * @param {Worker} worker
 * @param {object} message
 * @param {number} [patience]
 * @param {(share: number) => void} [onShare]
 */
function exchange(worker, message, patience, onShare) {
  let end = () => {};
  /** @type {Promise<Record<string, any>>} */
  const reply = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ("share" in data) return onShare?.(data.share);
      if (!data.failure) return resolve(data);
      console.error(data.failure);
      end();
    };
    end = () => {
      worker.terminate();
      if (isUp) starting = null;
      isUp = false;
      reject(new Problem({ detail: faultTexts().stopped }));
    };
  });
  const watchdog = patience && setTimeout(end, patience);
  worker.onerror = end;
  worker.postMessage(message);
  return { reply: reply.finally(() => clearTimeout(watchdog)), end };
}

/** @param {"crashed" | "too-old"} deviceFault */
function refusal(deviceFault) {
  report({ deviceFault });
  return new Problem({ detail: faultTexts()[deviceFault] });
}

/**
 * A worker that has started. If it can't from a snapshot, another starts without.
 * @param {Promise<Blob | undefined>} [kept] The snapshot.
 * @returns {Promise<Worker>}
 */
async function startWorker(kept) {
  const { loader, glue, wasm, library } = release.python;
  const blobs = await Promise.all([wasm, library, glue, loader].map(blobOf));
  const snapshot = await kept?.catch(() => undefined);
  const worker = waiting ?? newWorker();
  waiting = null;
  const start = {
    wasm: blobs[0],
    library: blobs[1],
    glue: blobs[2],
    loader: shelf.url(loader.path),
    snapshot,
    wantsSnapshot: !snapshot && Boolean(await shelf.cache),
  };
  const { reply, end } = exchange(worker, { start });
  const slow = setTimeout(() => report({ deviceFault: "slow" }), SLOW_START_MS);
  let isEnded = false;
  endStart = () => {
    isEnded = true;
    end();
  };
  try {
    const made = (await markedWhile(reply)).snapshot;
    if (made) shelf.put({ path: SNAPSHOT }, made).catch(() => {}); // There may be no room.
    return worker;
  } catch (error) {
    await shelf.remove(SNAPSHOT);
    if (!snapshot || isEnded) {
      report({ deviceFault: "failed" });
      throw error;
    }
  } finally {
    endStart = null;
    clearTimeout(slow);
  }
  return startWorker();
}

async function launch() {
  if (!isModern) throw refusal("too-old");
  if (await crashedLastTime()) {
    await shelf.remove(SNAPSHOT);
    throw refusal("crashed");
  }
  const worker = await startWorker(shelf.find(SNAPSHOT).then((found) => found?.blob()));
  isUp = true;
  report({ deviceFault: null });
  return worker;
}

/** The running worker. After a failure, only `again` tries anew at once. */
export function startDevice(again = false) {
  if (again && failed) starting = null;
  if (!starting) {
    failed = false;
    const attempt = launch();
    starting = attempt;
    attempt.catch(() => {
      failed = true;
      setTimeout(() => {
        if (starting === attempt) starting = null;
      }, RETRY_MS);
    });
  }
  return starting;
}

/** The user asked for a start: in spite of a crash, or in place of one that seems stuck. */
export async function restartDevice() {
  forgetCrash();
  if (status.deviceFault === "slow" && endStart) {
    endStart();
    await starting?.catch(() => {});
  }
  report({ deviceFault: null });
  return startDevice(true);
}

function callOff() {
  URL.revokeObjectURL(wanted);
  wanted = "";
}

/** @param {object} request @param {AbortSignal} signal @param {number} patience @param {(share: number) => void} [onShare] */
async function send(request, signal, patience, onShare) {
  signal.throwIfAborted();
  const worker = await startDevice();
  signal.throwIfAborted();
  // A busy worker gets no messages, but it can see that an address has been revoked.
  if (canCallOff) wanted ||= URL.createObjectURL(new Blob());
  signal.addEventListener("abort", callOff);
  const { reply, end } = exchange(worker, { id: ++lastId, wanted, ...request }, patience, onShare);
  current = { signal, end };
  return reply.finally(() => {
    signal.removeEventListener("abort", callOff);
    current = null;
  });
}

/**
 * @param {string} op
 * @param {import("./requests.js").Params} params
 * @param {AbortSignal} signal
 * @param {() => void} onWaiting Called if the answer will be slow in coming.
 * @param {{own?: object[], inputs?: Record<string, Uint8Array>, patience?: number,
 *   onShare?(share: number): void}} [more]
 *   The user's lists that the request is about, files that it may ask for, and who is told what
 *   share of the work is done.
 */
export async function askDevice(op, params, signal, onWaiting, more = {}) {
  const { own, inputs = {}, patience = ANSWER_MS, onShare } = more;
  if (!isModern) throw refusal("too-old");
  const lean = leavesOutCrosswordData();
  const ahead = current;
  if (ahead) {
    const cutIn = () => current === ahead && ahead.signal.aborted && !signal.aborted && ahead.end();
    setTimeout(cutIn, ABANDONED_MS);
  }
  for (;;) {
    const turn = line.then(() => send({ op, params, own, lean }, signal, patience, onShare));
    line = turn.catch(() => {});
    const { result, error, missing, calledOff } = await turn;
    if (calledOff) {
      signal.throwIfAborted();
      canCallOff = false; // It was still wanted, so this host's policy must forbid reading blobs.
      callOff();
      continue;
    }
    if (error) throw new Problem(error);
    if (!missing) return result;
    const section = missing === "puzpy" ? release.python.puzpy : sections.get(missing);
    const bytes =
      inputs[missing] ??
      (await (section ? contentOf(section, onWaiting) : stored("sections", missing)));
    if (!bytes) throw new Problem({ detail: t("Part of this list is missing; reload the page.") });
    (await startDevice()).postMessage({ section: missing, bytes });
  }
}
