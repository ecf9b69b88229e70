// How large the site's files are as the host sends them. The release knows only their unpacked
// sizes, since a file is packed when it is first asked for.

const SMALL = 100_000; // A smaller file isn't worth a request.
const AT_ONCE = 2; // A browser has six connections to a host, and answers must not wait for one.

/** @typedef {import("../release.js").SiteFile} SiteFile */

/** Bytes, by path. @type {Map<string, number>} */
const sent = new Map();

/** NaN until the host has said. @param {SiteFile} file */
export const sizeSent = ({ path, size }) => (size < SMALL ? size : (sent.get(path) ?? Number.NaN));

/** Ask the host, which sends none of their content. @param {SiteFile[]} files @param {string} base */
export async function learnSizes(files, base) {
  const unknown = files.filter((file) => Number.isNaN(sizeSent(file)));
  async function askInTurn() {
    for (let file = unknown.pop(); file; file = unknown.pop()) {
      const { ok, headers } = await fetch(new URL(file.path, base), { method: "HEAD" });
      const size = Number(headers.get("Content-Length"));
      if (ok && size) sent.set(file.path, size);
    }
  }
  await Promise.allSettled(Array.from({ length: AT_ONCE }, askInTurn));
}
