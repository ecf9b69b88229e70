// Builds the page's fixed files into a folder, src/wordrack/page unless one is named:
// `node build/build.js PACKAGES [FOLDER]`, where PACKAGES is a folder in which Python's
// charset_normalizer and puzpy are installed. The page's modules are minified and joined, and its
// styles become one sheet.
// wordrack.web.site adds the word data to them, and names them by their content.

import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { loadPyodide } from "pyodide";
import { joinModules } from "./joining.js";
import { licenceFiles } from "./licences.js";
import { translationFiles } from "./translations/catalogues.js";
import { indexPage } from "./translations/loading.js";

const frontend = dirname(dirname(fileURLToPath(import.meta.url)));
const [packages, finished = join(frontend, "../src/wordrack/page")] = process.argv.slice(2);
const draft = `${finished}.part`;

/** @param {string} path */
const packaged = (path) => readFileSync(join(frontend, "node_modules", path));

/** A module as a browser needs it with no import map. @param {string} path */
const moduleAt = (path) =>
  packaged(path)
    .toString()
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*/, "");

/** The methods that the page uses and that a browser from before 2023 lacks. */
function shims() {
  const arrays = ["at", "find-last", "find-last-index", "to-sorted", "to-spliced", "with"];
  const names = [...arrays.map((name) => `array.${name}`), "object.has-own"];
  return bundled(names.map((name) => `import "core-js/modules/es.${name}.js";`).join(""));
}

/** A module's source, joined with the packages that it imports. @param {string} contents */
function bundled(contents) {
  const stdin = { contents, resolveDir: frontend };
  // Unminified, a bundle holds the paths of its modules, which differ from build to build.
  const built = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  return built.outputFiles[0].text;
}

/**
 * The solver and the standard library that it needs, compiled by Pyodide's own Python; puzpy,
 * likewise; and the solver's catalogue of messages, as JSON.
 */
async function fromPython() {
  // Python runs too briefly here to repay optimising any but the busiest of its WebAssembly.
  setFlagsFromString("--wasm-tiering-budget=100000000");
  // The bytecode keeps its line numbers but not its columns, which only help to quote source.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/source", join(frontend, "../src"));
  pyodide.mountNodeFS("/packages", packages);
  try {
    pyodide.runPython(readFileSync(join(frontend, "build/library.py"), "utf8"));
  } catch (error) {
    console.error(String(error)); // Left to Node, it would come with a megabyte of Pyodide's source.
    process.exit(1);
  }
  const catalogue = pyodide.runPython(
    "import json; from wordrack.messages.english import ENGLISH; json.dumps(ENGLISH)",
  );
  const [library, puzpy] = ["/library.zip", "/puzpy.zip"].map((zip) => pyodide.FS.readFile(zip));
  return { library, puzpy, catalogue };
}

/** @param {string} folder @param {string} ending */
const filesIn = (folder, ending) =>
  readdirSync(folder, { encoding: "utf8", recursive: true })
    .filter((path) => path.endsWith(ending))
    .sort()
    .map((path) => join(folder, path));

/** @param {string} source @param {"js" | "css"} loader */
const minified = (source, loader) =>
  transformSync(source, { loader, minify: true, target: "es2020" }).code;

/** Every style. The shared ones come first, so that a view's own can override them. */
function styleSheet() {
  const folders = ["styles", "parts", "puzzles", "pages"].map((name) =>
    join(frontend, "app", name),
  );
  const sheets = folders.flatMap((folder) => filesIn(folder, ".css"));
  return minified(sheets.map((sheet) => readFileSync(sheet, "utf8")).join(""), "css");
}

// Pyodide's list of packages to fetch on demand, emptied: the page fetches nothing from elsewhere.
const { info } = JSON.parse(packaged("pyodide/pyodide-lock.json").toString());
const lock = JSON.stringify({ info, packages: {} });
const { library, puzpy, catalogue } = await fromPython();
const files = {
  "app/messages/catalogue.js": `export const ENGLISH = ${catalogue};\n`,
  "app/vendor/preact.js": moduleAt("preact/dist/preact.mjs"),
  "app/vendor/hooks.js": moduleAt("preact/hooks/dist/hooks.mjs"),
  "app/vendor/htm.js": moduleAt("htm/dist/htm.mjs"),
  "app/vendor/shims.js": shims(),
  "app/vendor/xz.js": bundled('export { XzReadableStream } from "xz-decompress";'),
  "app/vendor/bricolage.woff2": packaged(
    "@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff2",
  ),
  ...translationFiles(),
  "root/index.html": indexPage(),
  ...licenceFiles(frontend, packages),
  "python/loader.js": `${moduleAt("pyodide/pyodide.mjs")}\nexport const lock = ${lock};\n`,
  "python/glue.pack": gzipSync(moduleAt("pyodide/pyodide.asm.mjs")),
  "python/wasm.pack": gzipSync(packaged("pyodide/pyodide.asm.wasm")),
  "python/library.pack": gzipSync(library),
  "python/puzpy.pack": gzipSync(puzpy),
};

rmSync(draft, { recursive: true, force: true });
for (const folder of ["app", "root"]) {
  const filter = (/** @type {string} */ path) => !/\.(d\.ts|css)$/.test(path);
  cpSync(join(frontend, folder), join(draft, folder), { recursive: true, filter });
}
for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(join(draft, path)), { recursive: true });
  writeFileSync(join(draft, path), content);
}
writeFileSync(join(draft, "app/style.css"), styleSheet());
// Not every browser lets a service worker import modules, so it becomes one script.
buildSync({
  absWorkingDir: resolve(draft),
  entryPoints: ["root/sw.js"],
  outfile: "root/sw.js",
  bundle: true,
  allowOverwrite: true,
});
const app = resolve(draft, "app");
// So does the solver's worker, since each module that it waited for would delay the first answer.
buildSync({
  absWorkingDir: app,
  entryPoints: ["engine/worker.js"],
  outfile: "engine/worker.js",
  bundle: true,
  format: "esm",
  external: ["*/manifest.js"],
  allowOverwrite: true,
});
rmSync(join(app, "engine/snapshot.js"));
const modules = filesIn(app, ".js").map((file) => relative(app, file).replaceAll(sep, "/"));
await joinModules(app, modules);
for (const file of filesIn(app, ".js")) {
  // Once a module is minified, its only indented lines are those of markup, which needs no indent.
  writeFileSync(file, minified(readFileSync(file, "utf8"), "js").replace(/\n +/g, "\n"));
}
rmSync(finished, { recursive: true, force: true });
renameSync(draft, finished);
