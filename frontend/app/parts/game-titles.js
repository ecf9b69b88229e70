import { release } from "../release.js";
import { t } from "../translation.js";

/** What the page calls a board game. Most titles are names, and the same in every language. @param {string} name */
export const gameTitle = (name) =>
  name === "wwf-small" ? t("Words With Friends, small") : release.games[name]?.title;
