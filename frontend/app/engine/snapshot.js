// A snapshot of Python's memory, taken once it has started. Putting one back is several times
// quicker than starting again. Over half of it is zeros, so it is kept as:
//
//   the SHA-256 of the rest;
//   the snapshot's length in pages, in four bytes;
//   a byte for each page, which is 1 if the page has anything but zeros;
//   those pages.

const PAGE = 65_536;
const [DIGEST, COUNT] = [32, 4];

/** @param {Uint8Array<ArrayBuffer>} bytes */
const digestOf = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));

/** @param {Uint8Array} page */
function isUsed(page) {
  const numbers = new Int32Array(page.buffer, page.byteOffset, page.length / 4);
  for (let at = 0; at < numbers.length; at++) if (numbers[at]) return true;
  return false;
}

/** @param {Uint8Array} snapshot As Pyodide makes it. */
export async function packSnapshot(snapshot) {
  const pages = Array.from({ length: Math.ceil(snapshot.length / PAGE) }, (_, number) =>
    snapshot.subarray(number * PAGE, (number + 1) * PAGE),
  );
  const flags = pages.map(isUsed);
  const count = flags.lastIndexOf(true) + 1; // New memory is zeros already.
  const used = pages.filter((_, number) => flags[number]);
  const packed = new Uint8Array(DIGEST + COUNT + count + used.length * PAGE);
  new DataView(packed.buffer).setUint32(DIGEST, count);
  packed.set(flags.slice(0, count).map(Number), DIGEST + COUNT);
  for (const [place, page] of used.entries())
    packed.set(page, DIGEST + COUNT + count + place * PAGE);
  packed.set(await digestOf(packed.subarray(DIGEST)));
  return new Blob([packed]);
}

/** The snapshot as Pyodide takes it. A damaged one is an error. @param {Blob} kept */
export async function unpackSnapshot(kept) {
  const packed = new Uint8Array(await kept.arrayBuffer());
  const digest = await digestOf(packed.subarray(DIGEST));
  if (digest.some((byte, at) => byte !== packed[at])) throw new Error("The snapshot is damaged");
  const count = new DataView(packed.buffer).getUint32(DIGEST);
  const snapshot = new Uint8Array(count * PAGE);
  for (let number = 0, at = DIGEST + COUNT + count; number < count; number++) {
    if (!packed[DIGEST + COUNT + number]) continue;
    snapshot.set(packed.subarray(at, at + PAGE), number * PAGE);
    at += PAGE;
  }
  return snapshot;
}
