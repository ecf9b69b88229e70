// The line that index.html shows until the page starts. No script has run by then to choose a
// language, so it is there in all of them.

import { readFileSync } from "node:fs";
import { catalogues, isFuzzy } from "./catalogues.js";

export const LOADING =
  "wordrack is loading. If this message stays, turn JavaScript on, update your browser, or reload the page.";

/** index.html with those lines. It remains a template, which wordrack.web.site fills. */
export function indexPage() {
  const translated = catalogues().flatMap(({ code, entries }) =>
    entries
      .filter((entry) => entry.msgid === LOADING && entry.msgstr[0] && !isFuzzy(entry))
      .map(({ msgstr }) => [code, msgstr[0]]),
  );
  const lines = [["en", LOADING], ...translated].map(([code, text]) => {
    const escaped = text.replace(/[<&$]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return `<p lang="${code}">${escaped}</p>`;
  });
  const page = readFileSync(new URL("../../root/index.html", import.meta.url), "utf8");
  return page.replace("$loading", lines.join("\n"));
}
