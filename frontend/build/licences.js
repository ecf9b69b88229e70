// The licence texts that go with every copy of the site: one file for what the page carries, and one
// for each language's word data.
//
// Pyodide's package has no licence files, so those of its parts are kept in build/licences.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const BUNDLED = ["preact", "htm", "core-js", "@fontsource/bricolage-grotesque"];
const PYTHON_PACKAGES = ["charset-normalizer", "puzpy"];
const RULE = "=".repeat(80);
// Some hosts name no encoding for a text file, and a browser then goes by this.
const BYTE_ORDER_MARK = "\ufeff";

/** @typedef {[title: string, path: string]} Licence */

/** @param {string} folder @returns {Licence[]} */
const licencesIn = (folder) =>
  readdirSync(folder)
    .sort()
    .map((name) => [basename(name, ".txt"), join(folder, name)]);

/** The file at `preface`, and then each licence under its title. @param {string} preface @param {Licence[]} licences */
function joined(preface, licences) {
  const texts = licences.map(
    ([title, path]) => `${RULE}\n${title}\n${RULE}\n\n${readFileSync(path, "utf8")}`,
  );
  return BYTE_ORDER_MARK + [readFileSync(preface, "utf8"), ...texts].join("\n\n");
}

/**
 * Each file's text, by its path in the built page.
 * @param {string} frontend @param {string} packages Where Python's packages are installed.
 */
export function licenceFiles(frontend, packages) {
  /** @type {Licence[]} */
  const carried = [["wordrack", join(frontend, "../LICENSE")]];
  for (const name of PYTHON_PACKAGES) {
    const start = `${name.replace("-", "_")}-`;
    const [info] = readdirSync(packages).filter((each) => each.startsWith(start));
    carried.push([name, join(packages, info, "licenses/LICENSE")]);
  }
  for (const name of BUNDLED) carried.push([name, join(frontend, "node_modules", name, "LICENSE")]);
  carried.push(...licencesIn(join(frontend, "build/licences")));

  /** @type {Record<string, string>} */
  const files = { "licences/page.txt": joined(join(frontend, "build/notice.txt"), carried) };
  const wordlists = join(frontend, "../wordlists");
  for (const language of readdirSync(wordlists)) {
    const credits = join(wordlists, language, "credits.txt");
    if (!existsSync(credits)) continue;
    const licences = licencesIn(join(wordlists, language, "licences"));
    files[`licences/${language}.txt`] = joined(credits, licences);
  }
  return files;
}
