// The solver: wordrack's own Python package, in Pyodide.
//
// It takes {start}, once; {section, bytes}; and requests, {id, op, params}. It answers a request
// with {id, result}, {id, error}, or {id, missing} if it must first be given that section.

/** @typedef {{loader: string, glue: string, wasm: BufferSource, library: BufferSource}} Files */
/** @typedef {{answer(request: string): string, add_section(name: string, b: unknown): void}} Solver */

/** @type {Solver} */
let solver;

/** @param {Files & {manifest: string}} files */
async function start({ loader, glue, wasm, library, manifest }) {
  const [{ loadPyodide, lock }, module] = await Promise.all([import(loader), import(glue)]);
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
  solver = pyodide.pyimport("wordrack.web.worker").Worker(manifest);
}

self.onmessage = ({ data }) => {
  if (data.start) {
    start(data.start).then(
      () => self.postMessage({ started: true }),
      (error) => self.postMessage({ failure: String(error) }),
    );
  } else if (data.section) {
    solver.add_section(data.section, data.bytes);
  } else {
    self.postMessage(JSON.parse(solver.answer(JSON.stringify(data))));
  }
};
