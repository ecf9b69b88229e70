// Joins main.js and all that it imports at once into one file. Apart they are some fifty requests,
// which take a third of a browser's work in opening the page.
//
// The joined main.js exports all that its modules did, each under a name that says where it came
// from: `ask` of engine/ask.js is `engine_ask$ask`. The other modules, which are fetched when they
// are needed, stay apart, and import those names instead.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { build } from "esbuild";

const MAIN = "main.js";
const WRITTEN_LATER = ["*/release.js", "*/reference.js"]; // By wordrack.web.site.

/** @param {string} module @param {string} name */
const joinedName = (module, name) => `${module.slice(0, -3).replace(/\W/g, "_")}$${name}`;

/** How one module imports another. @param {string} importer @param {string} module */
const address = (importer, module) =>
  posix.relative(posix.dirname(importer), module).replace(/^(?!\.)/, "./");

/** The module that an import means. @param {import("esbuild").OnResolveArgs} asked */
const meant = ({ importer, path }) => posix.join(posix.dirname(importer), path);

/**
 * The modules to join, each with the names that it exports.
 * @param {string} app
 * @returns {Promise<Map<string, string[]>>}
 */
async function firstModules(app) {
  const how = /** @type {const} */ ({ absWorkingDir: app, format: "esm", write: false });
  const whole = { entryPoints: [MAIN], bundle: true, external: WRITTEN_LATER };
  const { inputs } = (await build({ ...how, ...whole, metafile: true })).metafile;
  const found = new Set([MAIN]);
  for (const module of found) {
    for (const { path, kind, external } of inputs[module].imports) {
      if (kind === "import-statement" && !external) found.add(path);
    }
  }
  const each = { entryPoints: [...found], outdir: "unwritten" };
  const { outputs } = (await build({ ...how, ...each, metafile: true })).metafile;
  return new Map(Object.values(outputs).map((out) => [String(out.entryPoint), out.exports]));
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
 * Join the first modules, in place.
 * @param {string} app The folder.
 * @param {string[]} modules Every module's path in it.
 */
export async function joinFirstModules(app, modules) {
  const first = await firstModules(app);
  const read = (/** @type {string} */ module) => readFileSync(join(app, module), "utf8");

  /** A first module, which still finds files from where it was. @param {string} module */
  const moved = (module) =>
    first.has(module)
      ? read(module).replaceAll("import.meta.url", `new URL("${module}", import.meta.url).href`)
      : undefined;
  const everyExport = [...first].map(([module, names]) => {
    const renamed = names.map((name) => `${name} as ${joinedName(module, name)}`);
    return `export { ${renamed} } from "./${module}";`;
  });
  const main = await bundled(MAIN, everyExport.join(""), moved);

  /** What stands in for a first module in the others. @param {string} module */
  function standIn(module) {
    const renamed = first.get(module)?.map((name) => `${joinedName(module, name)} as ${name}`);
    return renamed && `export { ${renamed} } from "${address(module, MAIN)}";`;
  }
  for (const module of modules.filter((each) => !first.has(each))) {
    const textOf = (/** @type {string} */ each) => (each === MAIN ? undefined : standIn(each));
    writeFileSync(join(app, module), await bundled(module, read(module), textOf));
  }
  for (const module of first.keys()) rmSync(join(app, module));
  writeFileSync(join(app, MAIN), main);
}
