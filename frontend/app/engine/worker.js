// The solver: wordrack's own Python package, in Pyodide.
//
// It takes {start}, once; {section, bytes}; and requests, {id, op, params, own, wanted}. It answers
// a start with {started}, and a crash with {failure}. A request gets {id, result}; {id, error};
// {id, missing} if the worker must first be given that section; or {id, calledOff} if the address
// `wanted` was revoked meanwhile. Before that, long work may send {share}, how much of it is done.

import { manifest } from "../manifest.js";

/** @typedef {{loader: string} & Record<"glue" | "wasm" | "library", BufferSource>} Files */
/** @typedef {{answer(request: string): string, add_section(name: string, b: unknown): void}} Solver */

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

/** @param {Files} files */
async function start({ loader, glue, wasm, library }) {
  // The site has Pyodide's JavaScript only packed, so it can't be imported from there.
  const script = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  const [{ loadPyodide, lock }, module] = await Promise.all([import(loader), import(script)]);
  URL.revokeObjectURL(script);
  // Pyodide insists on fetching these two, which are already here, unpacked and verified.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", loader).href,
    createPyodideModule: module.default,
    lockFileContents: lock,
    packageBaseUrl: new URL(".", loader).href,
  });
  solver = pyodide.pyimport("wordrack.web.worker").Worker(manifest, tellShare);
  pyodide.setInterruptBuffer(signals);
}

// Pyodide may fail to start with no word but this.
self.onunhandledrejection = ({ reason }) => self.postMessage({ failure: String(reason) });

self.onmessage = ({ data }) => {
  if (data.start) {
    start(data.start).then(
      () => self.postMessage({ started: true }),
      (error) => self.postMessage({ failure: String(error) }),
    );
  } else if (data.section) {
    solver.add_section(data.section, data.bytes);
  } else {
    self.postMessage(answer(data));
  }
};
