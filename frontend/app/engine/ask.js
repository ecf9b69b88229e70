// Gets an answer from whichever can give one: this device if it is up, and otherwise the API.

import { askApi, hasApi } from "./api.js";
import { askDevice, deviceIsUp } from "./device.js";
import { ownListsNamed } from "./own.js";
import { isFinal, LeftOut } from "./problem.js";
import { report } from "./status.js";

// How long each may take before the other is asked as well.
const DEVICE_MS = 2500;
const API_MS = 1200;

/**
 * Those of a request's lists that are kept or changed in this browser, which the API knows nothing of.
 * @param {import("./requests.js").Params} params
 */
async function ownLexicons({ lexicon, prefer }) {
  const kept = await ownListsNamed([lexicon, prefer]);
  if (!kept.length) return undefined;
  const { current, forWorker } = await import("./lists.js");
  return (await Promise.all(kept.map(current))).map(forWorker);
}

/**
 * @template {import("./requests.js").Op} O
 * @template {import("./requests.js").Params} P
 * @param {O} op
 * @param {import("./requests.js").ParamsOf<O, P>} given Those that are null, undefined or "" are left out.
 * @param {AbortSignal} [signal] Says that the answer is no longer wanted.
 * @param {(share: number) => void} [onShare] Is told how much is done, from 0 to 1, if this device can say.
 * @returns {Promise<import("./requests.js").ResultOf<O>>}
 */
export async function ask(op, given, signal, onShare) {
  const own = await ownLexicons(given);
  if (signal?.aborted) throw signal.reason;
  const params = Object.fromEntries(Object.entries(given).filter(([, v]) => (v ?? "") !== ""));
  const over = new AbortController();
  signal?.addEventListener("abort", () => over.abort());

  return new Promise((resolve, reject) => {
    /** @type {Partial<Record<"device" | "api", "asked" | "failed">>} */
    const tried = hasApi() && !own ? {} : { api: "failed" };
    /** The device's error is the one to show, since it says what is missing. @type {unknown} */
    let deviceError;

    function giveUp() {
      if (deviceError instanceof LeftOut) report({ needsCrosswordData: true });
      reject(deviceError);
    }

    /** @param {"device" | "api"} who */
    async function attempt(who) {
      if (tried[who] || over.signal.aborted) return;
      tried[who] = "asked";
      const askOther = () => attempt(who === "api" ? "device" : "api");
      const hedge = setTimeout(askOther, who === "api" ? API_MS : DEVICE_MS);
      try {
        const asked = who === "api" ? askApi : askDevice;
        const result = await asked(op, params, over.signal, askOther, { own, onShare });
        if (!over.signal.aborted) report({ answeredBy: who });
        resolve(result);
        over.abort();
      } catch (error) {
        tried[who] = "failed";
        if (who === "device") deviceError = error;
        if (isFinal(error)) reject(error);
        else if (tried.api === tried.device) giveUp();
        else askOther();
      } finally {
        clearTimeout(hedge);
      }
    }

    attempt(deviceIsUp() || tried.api ? "device" : "api");
  });
}
