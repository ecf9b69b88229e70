// Joins main.js and all that it imports at once into one file. Apart they are some fifty requests,
// which take a third of a browser's work in opening the page.
//
// The joined main.js exports all that its modules did, each under a name that says where it came
// from: `ask` of engine/ask.js is `engine_ask$ask`. The other modules, which are fetched when they
// are needed, import those names instead. Each of them is joined with the modules that only it
// needs, so a view is one file, besides the parts that it shares with others.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { build } from "esbuild";

const MAIN = "main.js";
const WRITTEN_LATER = ["*/release.js", "*/reference.js", "*/manifest.js"]; // By wordrack.web.site.

/** @param {string} module @param {string} name */
const joinedName = (module, name) => `${module.slice(0, -3).replace(/\W/g, "_")}$${name}`;

/** How one module imports another. @param {string} importer @param {string} module */
const address = (importer, module) =>
  posix.relative(posix.dirname(importer), module).replace(/^(?!\.)/, "./");

/** The module that an import means. @param {import("esbuild").OnResolveArgs} asked */
const meant = ({ importer, path }) => posix.join(posix.dirname(importer), path);

/** @typedef {import("esbuild").Metafile["inputs"]} Graph Each module, with its imports. */

/** @param {string} app @param {import("esbuild").BuildOptions} options */
async function survey(app, options) {
  const how = /** @type {const} */ ({ absWorkingDir: app, format: "esm", write: false });
  return (await build({ ...how, ...options, metafile: true })).metafile;
}

/** A module and all that it imports at once. @param {string} start @param {Graph} graph */
function neededBy(start, graph) {
  const found = new Set([start]);
  for (const module of found) {
    for (const { path, kind, external } of graph[module].imports) {
      if (kind === "import-statement" && !external) found.add(path);
    }
  }
  return found;
}

/**
 * The first modules, each with the names that it exports.
 * @param {string} app
 * @param {Graph} graph
 * @returns {Promise<Map<string, string[]>>}
 */
async function firstModules(app, graph) {
  const entryPoints = [...neededBy(MAIN, graph)];
  const { outputs } = await survey(app, { entryPoints, outdir: "unwritten" });
  return new Map(Object.values(outputs).map((out) => [String(out.entryPoint), out.exports]));
}

/**
 * The modules that only one later import needs, each with the module that that import names.
 * @param {Graph} graph
 * @returns {Map<string, string>}
 */
function soleUsers(graph) {
  const imports = Object.values(graph).flatMap((module) => module.imports);
  const later = imports.filter(({ kind, external }) => kind === "dynamic-import" && !external);
  const starts = new Set([MAIN, ...later.map(({ path }) => path)]);
  const needs = [...starts].map((start) => ({ start, modules: neededBy(start, graph) }));
  const found = new Map();
  for (const module of Object.keys(graph).filter((each) => !starts.has(each))) {
    const [user, ...others] = needs.filter(({ modules }) => modules.has(module));
    if (user.start !== MAIN && !others.length) found.set(module, user.start);
  }
  return found;
}

/**
 * Bundle a source with those of its imports that `textOf` gives, and leave its others as imports.
 * @param {string} module Where the source will be, as a path in the app.
 * @param {string} source
 * @param {(module: string) => string | undefined} textOf
 */
async function bundled(module, source, textOf) {
  /** @param {import("esbuild").PluginBuild} bundler */
  function setup(bundler) {
    bundler.onResolve({ filter: /./ }, (asked) => {
      if (!asked.path.startsWith(".")) return { path: asked.path, external: true };
      const path = meant(asked);
      if (textOf(path)) return { path, namespace: "app" };
      return { path: address(module, path), external: true };
    });
    bundler.onLoad({ filter: /./ }, ({ path }) => ({ contents: textOf(path) }));
  }
  const { outputFiles } = await build({
    stdin: { contents: source, sourcefile: module },
    plugins: [{ name: "app", setup }],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Join the modules, in place.
 * @param {string} app The folder.
 * @param {string[]} modules Every module's path in it.
 */
export async function joinModules(app, modules) {
  const whole = { entryPoints: [MAIN], bundle: true, external: WRITTEN_LATER };
  const { inputs: graph } = await survey(app, whole);
  const first = await firstModules(app, graph);
  const userOf = soleUsers(graph);
  const read = (/** @type {string} */ module) => readFileSync(join(app, module), "utf8");

  /** A module that still finds files from where it was. @param {string} module @param {string} into */
  function moved(module, into) {
    const place = `new URL("${address(into, module)}", import.meta.url).href`;
    return read(module).replaceAll("import.meta.url", place);
  }
  const everyExport = [...first].map(([module, names]) => {
    const renamed = names.map((name) => `${name} as ${joinedName(module, name)}`);
    return `export { ${renamed} } from "./${module}";`;
  });
  const main = await bundled(MAIN, everyExport.join(""), (each) =>
    first.has(each) ? moved(each, MAIN) : undefined,
  );

  /** What stands in for a first module in the others. @param {string} module */
  function standIn(module) {
    const renamed = first.get(module)?.map((name) => `${joinedName(module, name)} as ${name}`);
    return renamed && `export { ${renamed} } from "${address(module, MAIN)}";`;
  }
  const absorbed = [...first.keys(), ...userOf.keys()];
  for (const module of modules.filter((each) => !absorbed.includes(each))) {
    const textOf = (/** @type {string} */ each) => {
      if (userOf.get(each) === module) return moved(each, module);
      return each === MAIN ? undefined : standIn(each);
    };
    writeFileSync(join(app, module), await bundled(module, read(module), textOf));
  }
  for (const module of absorbed) rmSync(join(app, module));
  writeFileSync(join(app, MAIN), main);
}
