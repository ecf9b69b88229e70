// Which language the page is in: the one that its reader chose, or else the browser's.

import { keepLocaleOffline } from "./engine/offline.js";
import { recall, remember } from "./engine/settings.js";
import { report } from "./engine/status.js";
import { LOCALES } from "./messages/locales.js";
import { translateInto } from "./translation.js";

/** The browser's languages, the favourite first. Either kind of Norwegian gets Bokmål. */
export const spokenLanguages = () =>
  navigator.languages.map((tag) => tag.split("-")[0].replace(/^n[no]$/, "nb"));

export const wantedLocale = () =>
  [recall("locale"), ...spokenLanguages()].find((code) => code && code in LOCALES) ?? "en";

/** @param {string} code @param {"page" | "solver"} part @returns {Promise<Record<string, string>>} */
export const fetchTranslations = async (code, part) =>
  (await fetch(new URL(`translations/${code}/${part}.json`, import.meta.url))).json();

/** Put the page in the language that is wanted. Until that has come, it stays as it is. */
export async function followLocale() {
  const code = wantedLocale();
  const catalogue = code === "en" ? {} : await fetchTranslations(code, "page").catch(() => null);
  if (code !== wantedLocale()) return;
  if (!catalogue) return report({ missingLocale: code });
  translateInto(code, catalogue);
  report({ locale: code, missingLocale: null });
  keepLocaleOffline();
}

/** @param {string} code */
export function chooseLocale(code) {
  remember("locale", code);
  followLocale();
}
