// Work on the user's files, which only the worker on this device does.

import { askDevice } from "./device.js";

const PATIENCE_MS = 600_000;

/** @param {string} op @param {Record<string, any>} params @param {Record<string, Uint8Array>} [inputs] */
export const task = (op, params, inputs) =>
  askDevice(op, params, new AbortController().signal, () => {}, { inputs, patience: PATIENCE_MS });

/** A name for the worker to ask for a file by. It keeps what it is given, so none is used twice. */
export const inputKey = () => `input ${Math.random()}`;

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
