// Which browsers can run the solver. An older one still shows the page, and asks the API.

import { t } from "../translation.js";

export const oldestBrowsers = () => t("Safari 16.4, Firefox 115 or a recent Chrome");

/** Each of these came in one of those releases, or just before. */
export const isModern = [
  globalThis.DecompressionStream,
  globalThis.WebAssembly,
  globalThis.Worker,
  Array.prototype.with,
  Array.prototype.toSorted,
].every(Boolean);
