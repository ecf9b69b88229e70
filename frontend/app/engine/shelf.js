// The site's files in the browser's cache. The page and the service worker both use this, so it
// imports nothing that needs a page.

/** @typedef {import("../release.js").SiteFile} SiteFile */

const LABELS = "labels/";
const STALL_MS = 20_000;
/** The label that says that the user has left the crossword data out. */
export const NO_CROSSWORD_DATA = "without/crossword-data";

export class Shelf {
  /**
   * @param {string} base The site's URL. Two sites on one host have a cache each.
   * @param {typeof import("./squeezed.js").unsqueeze} unsqueeze
   */
  constructor(base, unsqueeze) {
    this.base = base;
    this.unsqueeze = unsqueeze;
    /** Null where the browser allows no cache, as on plain HTTP. @type {Promise<Cache | null>} */
    this.cache = (async () => caches.open(`wordrack ${base}`))().catch(() => null);
  }

  /** @param {string} path */
  url(path) {
    return new URL(path, this.base).href;
  }

  /**
   * What a file is cached under. It is kept unpacked, so a release that only packs it in another
   * way needn't fetch it again.
   * @param {string} path
   */
  key(path) {
    return this.url(path).replace(/\.xz$/, ".pack");
  }

  /** @param {string} path */
  async find(path) {
    return (await this.cache)?.match(this.key(path), { ignoreVary: true });
  }

  /** Make sure that a file is cached. @param {SiteFile} file */
  async stock(file) {
    if (!(await this.find(file.path))) await this.put(file, await this.download(file));
  }

  /**
   * Fetch a file, unpack it, and check it against its hash.
   * @param {SiteFile} file
   * @param {(bytes: number) => void} [onProgress]
   * @param {AbortSignal} [signal]
   */
  async download(file, onProgress, signal) {
    const stop = new AbortController();
    signal?.addEventListener("abort", () => stop.abort());
    const watch = () => setTimeout(() => stop.abort(), STALL_MS);
    let watchdog = watch();
    try {
      const response = await fetch(this.url(file.path), { signal: stop.signal, cache: "no-cache" });
      if (!response.ok || !response.body) throw new Error(`${file.path}: ${response.status}`);
      const isSqueezed = file.path.endsWith(".xz");
      const body =
        file.packed && !isSqueezed
          ? response.body.pipeThrough(new DecompressionStream("gzip"))
          : response.body;
      const expected = (isSqueezed && Number(response.headers.get("Content-Length"))) || file.size;
      const pieces = [];
      const reader = body.getReader();
      let count = 0;
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        pieces.push(read.value);
        count += read.value.length;
        onProgress?.(Math.floor((count / expected) * file.size));
        clearTimeout(watchdog);
        watchdog = watch();
      }
      const arrived = joined(pieces, count);
      const bytes = isSqueezed ? await this.unsqueeze(arrived) : arrived;
      if (bytes.length !== file.size || !(await hasHash(bytes, file.sha256))) {
        throw new Error(`${file.path} arrived damaged`);
      }
      return bytes;
    } finally {
      clearTimeout(watchdog);
    }
  }

  /** @param {{path: string}} file @param {Uint8Array<ArrayBuffer> | Blob} bytes */
  async put(file, bytes) {
    const cache = await this.cache;
    if (!cache) throw new Error("This browser keeps no cache here");
    await cache.put(this.key(file.path), new Response(bytes, { headers: headersFor(file.path) }));
  }

  /** @param {string} path */
  async remove(path) {
    await (await this.cache)?.delete(this.key(path)).catch(() => {});
  }

  /** Labels are flags that outlive a release. @param {string} name */
  async label(name) {
    await (await this.cache)?.put(this.url(LABELS + name), new Response(""));
  }

  /** @param {string} name */
  unlabel(name) {
    return this.remove(LABELS + name);
  }

  /** @param {string} name */
  async hasLabel(name) {
    return Boolean(await this.find(LABELS + name));
  }

  /** Remove every other file. Labels stay. @param {string[]} paths */
  async keepOnly(paths) {
    const keys = new Set(paths.map((path) => this.key(path)));
    const cache = await this.cache;
    for (const { url } of (await cache?.keys()) ?? []) {
      if (!keys.has(url) && !url.startsWith(this.url(LABELS))) await cache?.delete(url);
    }
  }
}

/** @param {Uint8Array[]} pieces @param {number} size */
function joined(pieces, size) {
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}

/** Plain HTTP has no `crypto.subtle`. @param {Uint8Array<ArrayBuffer>} bytes @param {string} hex */
async function hasHash(bytes, hex) {
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hex);
}

/** @param {string} path */
function headersFor(path) {
  /** @type {Record<string, string>} */
  const types = {
    page: "text/html; charset=utf-8",
    js: "text/javascript",
    css: "text/css",
    svg: "image/svg+xml",
    json: "application/json",
    txt: "text/plain; charset=utf-8",
  };
  return {
    "Content-Type": types[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream",
    "X-Content-Type-Options": "nosniff",
    // The page's own <meta> holds the rest of the policy. A worker has only this.
    "Content-Security-Policy": path.endsWith(".js")
      ? "default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'; connect-src blob:"
      : "frame-ancestors 'none'",
  };
}
