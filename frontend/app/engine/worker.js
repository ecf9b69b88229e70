// The solver: wordrack's own Python package, in Pyodide.
//
// It takes {start}, once; {section, bytes}; and requests, {id, op, params, own, lean, wanted}. It answers
// a start with {started, snapshot}, and a crash with {failure}. A request gets {id, result};
// {id, error}; {id, missing} if the worker must first be given that section; or {id, calledOff} if
// the address `wanted` was revoked meanwhile. Before that, long work may send {share}, how much of
// it is done.

import { packSnapshot, unpackSnapshot } from "./snapshot.js";

/**
 * Pyodide's files, and a snapshot to start from. With none, a new one may be asked for.
 * @typedef {{loader: string, snapshot?: Blob, wantsSnapshot: boolean}
 *   & Record<"glue" | "wasm" | "library", Blob>} Start
 */
/**
 * @typedef {{answer(request: string): string, add_section(name: string, bytes: unknown): void,
 *   on_share(share: number): void}} Solver
 */

/** @type {Solver} */
let solver;
const LOOK_MS = 60;
const SIGINT = 2;
let wanted = "";
let nextLook = 0;
let reads = 0;

/** @param {string} address */
function isRevoked(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

// Python reads this as it runs. The usual shared buffer needs cross-origin isolation, which a plain
// file host can't give.
const signals = {
  get 0() {
    if (++reads % 64 || !wanted || performance.now() < nextLook) return 0;
    nextLook = performance.now() + LOOK_MS;
    if (!isRevoked(wanted)) return 0;
    wanted = "";
    return SIGINT;
  },
  set 0(_) {},
};

/** @param {{id: number, wanted: string}} request */
function answer(request) {
  wanted = request.wanted;
  nextLook = performance.now() + LOOK_MS;
  try {
    return JSON.parse(solver.answer(JSON.stringify(request)));
  } catch (error) {
    if (/** @type {{type?: string}} */ (error).type !== "KeyboardInterrupt") throw error;
    return { id: request.id, calledOff: true };
  } finally {
    wanted = "";
  }
}

/** @param {number} share */
const tellShare = (share) => self.postMessage({ share });

/** @param {Start} start */
async function startPython({ loader, glue, wasm, library, snapshot, wantsSnapshot }) {
  // Pyodide would ask for the WebAssembly only once its own JavaScript had been compiled.
  const headers = { "Content-Type": "application/wasm" };
  const compiling = WebAssembly.compileStreaming(new Response(wasm, { headers }));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const modules = library.arrayBuffer();
  // Pyodide insists on fetching that and the library, which are already here, unpacked and verified.
  globalThis.fetch = async () => Object.assign(new Response(), { arrayBuffer: () => modules });
  // The site has Pyodide's JavaScript only packed, so it can't be imported from there.
  const script = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  const [{ loadPyodide, lock }, module, memory] = await Promise.all([
    import(loader),
    import(script),
    snapshot && unpackSnapshot(snapshot),
  ]);
  URL.revokeObjectURL(script);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", loader).href,
    createPyodideModule: module.default,
    lockFileContents: lock,
    packageBaseUrl: new URL(".", loader).href,
    _loadSnapshot: memory,
    _makeSnapshot: wantsSnapshot,
  });
  memory?.buffer.transfer?.(0); // Pyodide's settings would hold on to it.
  return pyodide;
}

/** Gives a new snapshot, if one is wanted and can be made. @param {Start} given */
async function start(given) {
  const pyodide = await startPython(given);
  if (!given.snapshot) {
    pyodide.globals.set("manifest", (await import("../manifest.js")).manifest);
    pyodide.runPython("from wordrack.web.worker import Worker; solver = Worker(manifest)");
  }
  // A snapshot can't hold a JavaScript object, so it is taken before Python is given any.
  const snapshot = given.wantsSnapshot ? await snapshotOf(pyodide).catch(console.warn) : undefined;
  solver = pyodide.globals.get("solver");
  solver.on_share = tellShare;
  pyodide.setInterruptBuffer(signals);
  return snapshot;
}

/** @param {import("pyodide").PyodideAPI} pyodide */
async function snapshotOf(pyodide) {
  pyodide.runPython("solver.warm_up()");
  return packSnapshot(pyodide.makeMemorySnapshot());
}

// Pyodide may fail to start with no word but this.
self.onunhandledrejection = ({ reason }) => self.postMessage({ failure: String(reason) });

self.onmessage = ({ data }) => {
  if (data.start) {
    start(data.start).then(
      (snapshot) => self.postMessage({ started: true, snapshot }),
      (error) => self.postMessage({ failure: String(error) }),
    );
  } else if (data.section) {
    solver.add_section(data.section, data.bytes);
  } else {
    self.postMessage(answer(data));
  }
};
