// The stored text of a list's changes: a header with its version, and then a line such as +café,
// +etui;20 or -pap for each change. Python makes the lines (lists/changes.py), and this only moves
// them about.

/** @param {string} text */
export const linesOf = (text) => text.split("\n").slice(1).filter(Boolean);

/** With no changes there is no text. @param {string[]} lines @param {string[]} sources The texts that they are from. */
function textOf(lines, sources) {
  const latestHeader = sources
    .map((text) => text.split("\n")[0])
    .sort()
    .at(-1);
  return lines.length ? [latestHeader, ...lines, ""].join("\n") : "";
}

/** @param {string} line */
const wordOf = (line) => line.slice(1).split(";")[0];

/** A text's lines, but for those about the words of another. @param {string} text @param {string} other */
function linesApart(text, other) {
  const words = new Set(linesOf(other).map(wordOf));
  return linesOf(text).filter((line) => !words.has(wordOf(line)));
}

/** @param {string} text @param {string} unwanted */
export const without = (text, unwanted) => textOf(linesApart(text, unwanted), [text]);

/** The changes of both. Where they disagree, the newer count. @param {string} older @param {string} newer */
export const joined = (older, newer) =>
  textOf([...linesApart(older, newer), ...linesOf(newer)], [older, newer]);
