// Unpacks the site's .xz files, which wordrack.web.squeezing describes.

import { XzReadableStream } from "../vendor/xz.js";

const PIECE = 65_536;
const [TAB, NEWLINE] = [9, 10];

/** @typedef {(stretch: Uint8Array, numbers: number[], whole: Uint8Array) => void} Restorer */

/** Each of these puts one kind of stretch back as it was, in place. @type {Record<string, Restorer>} */
const RESTORERS = {
  signatures(stretch, [width, tilesStart, length], whole) {
    const keys = Array.from({ length: stretch.length / width }, (_, number) => {
      const at = tilesStart + number * length;
      return String.fromCharCode(...whole.slice(at, at + length).sort());
    });
    const order = [...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : +(keys[a] > keys[b])));
    for (let at = 0; at < stretch.length; at++) {
      stretch[at] = order[Math.floor(at / width)] >> (8 * (width - 1 - (at % width)));
    }
  },

  differences(stretch, [width]) {
    const given = stretch.slice();
    const count = given.length / width;
    for (let number = 0, total = 0; number < count; number++) {
      for (let byte = 0; byte < width; byte++) {
        total = (total + (given[byte * count + number] << (8 * byte))) | 0;
        stretch[number * width + byte] = total >> (8 * byte);
      }
    }
  },

  columns(stretch, [count]) {
    const given = stretch.slice();
    const starts = [0];
    for (let at = 0; at < given.length; at++) if (given[at] === NEWLINE) starts.push(at + 1);
    const rows = (starts.length - 1) / count;
    for (let row = 0, filled = 0; row < rows; row++) {
      for (let column = 0; column < count; column++) {
        let at = starts[column * rows + row];
        while (given[at] !== NEWLINE) stretch[filled++] = given[at++];
        stretch[filled++] = column < count - 1 ? TAB : NEWLINE;
      }
    }
  },
};

/** Lets the page handle a key. A timer would be slowed down in a hidden tab. */
const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** A stream that gives the page a turn before each piece. @param {Uint8Array} bytes */
function inPieces(bytes) {
  let at = 0;
  return new ReadableStream({
    async pull(controller) {
      await pause();
      controller.enqueue(bytes.subarray(at, at + PIECE));
      at += PIECE;
      if (at >= bytes.length) controller.close();
    },
  });
}

/**
 * A file's content. It must be here whole: the decoder takes one file at a time, so one that was
 * still arriving would hold up the rest.
 * @param {Uint8Array} squeezed
 */
export async function unsqueeze(squeezed) {
  const unpacked = new Response(new XzReadableStream(inPieces(squeezed)));
  const all = new Uint8Array(await unpacked.arrayBuffer());
  const headEnd = all.indexOf(NEWLINE);
  const { steps } = JSON.parse(new TextDecoder().decode(all.subarray(0, headEnd)));
  const content = all.slice(headEnd + 1);
  for (const [kind, start, end, numbers] of steps) {
    await pause();
    RESTORERS[kind](content.subarray(start, end), numbers, content);
  }
  return content;
}
