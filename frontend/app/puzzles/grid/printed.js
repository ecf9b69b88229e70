// Reading clues as they are printed, and as they come when copied from a page or a PDF. A line that
// starts with a number is most often a new clue, but it may be the rest of a wrapped one. So every
// way to read the lines is given points, and the best is taken.

import { WAYS } from "../../parts/grid/model.js";
import { wayTitle } from "../../parts/grid/slot-names.js";

/** @typedef {import("../../parts/grid/model.js").Way} Way */
/** @typedef {{number: number, way: Way, text: string, partners: string}} Clue
 *   `partners` are the other slots that its answer runs on into, as in "1, 5 down". */
/** @typedef {(number: number, way: Way) => boolean} IsSlot */
/** @typedef {{line: number, number: number, way?: Way, text: string, partners: string, style: "marked" | "bare" | "alone"}} Start
 *   What a line says if it starts a clue. Its number is marked, as in "17." or "17A"; or has only a
 *   space after it; or is alone on the line. */

const LENGTHS = String.raw`\([1-9]\d?(?:[,\s–-]+[1-9]\d?)*\)`;
const ENDS_IN_LENGTHS = new RegExp(`${LENGTHS}$`);
const ACROSS = "across|vannrett|bortover|waage?recht|horizontal(?:ement|es)?";
const DOWN = "down|loddrett|nedover|senkrecht|vertical(?:ement|es)?";
const HEADING = new RegExp(
  String.raw`^\W*(?:clues )?(${ACROSS}|${DOWN})(?: clues)?(?:[\s:*#=_-]*$|[ :]+(?=\d))`,
  "i",
);
/** For a language whose headings are not among those. */
const HEADINGS_IN_FILES = { across: "Across", down: "Down" };
const HEADING_WITHIN = new RegExp(
  String.raw`(${LENGTHS} +)(?=(?:Across|Down)[ :]+\d)| (?=(?:ACROSS|DOWN|Across:|Down:)[ :]+\d)`,
  "g",
);
const START = new RegExp(
  [
    String.raw`^(\d{1,3})`,
    String.raw`((?: ?[,/&] ?[1-9]\d?(?:ac|dn|[ad]| across| down)?\b)*)`,
    String.raw`(?:(ac|dn|[adAD])\b|[ -]?([Aa]cross|[Dd]own)(?=[.:] ))?`,
    String.raw`(?:([.):])(?![\d.]) ?| (?:[–-] )?|$|(?=\p{Lu}\p{Ll}))`,
  ].join(""),
  "u",
);
const NUMBER_WITHIN = new RegExp(String.raw`(${LENGTHS})? (?=(\d{1,3})(\.?) \S)`, "g");

const POINTS = {
  clue: 2,
  slotHasItsNumber: 4,
  plainlyNew: 10, // Its number is marked, or the line before ends with lengths.
  unlikeTheRest: -5,
  outOfOrder: -5,
  numberRepeated: -4, // As well as being out of order.
  downBegins: -1, // With no heading to say so.
};

/** How many letters a clue says that its answer has, word by word. @param {string} text */
export const lengthsIn = (text) =>
  (text.match(ENDS_IN_LENGTHS)?.[0].match(/\d+/g) ?? []).map(Number);

/** @param {Record<Way, Record<number, string>>} clues By their numbers. */
export const cluesAsText = (clues) =>
  WAYS.flatMap((way) => [
    HEADING.test(wayTitle(way)) ? wayTitle(way) : HEADINGS_IN_FILES[way],
    ...Object.entries(clues[way]).map(
      ([number, text]) => `${number}. ${text.replace(/\s+/g, " ")}`,
    ),
  ]).join("\n");

/** @param {string} word Such as Across, dn or A. @returns {Way} */
export const wayOf = (word) => (RegExp(`^(a|${ACROSS})`, "i").test(word) ? "across" : "down");

/** @param {string} whole @param {number} line @returns {Start[]} One, or none. */
function startIn(whole, line) {
  const [all, number, partners, letter, word, stop] = whole.match(START) ?? [];
  if (!all) return [];
  const [tag, text] = [letter ?? word, whole.slice(all.length)];
  const style = tag || stop ? "marked" : text ? "bare" : "alone";
  return [
    { line, number: Number(number), way: tag ? wayOf(tag) : undefined, text, partners, style },
  ];
}

/** The lines under each heading. Those before the first have no way. @param {string} text */
function sectionsOf(text) {
  const lines = text
    .replace(/[^\S\n\r\u2028]+/g, " ")
    .replace(HEADING_WITHIN, "$1\n")
    .split(/[\n\r\u2028]/)
    .map((line) => line.trim());
  // Where headings have capitals, "down" in small letters is only the end of a wrapped clue.
  const hasCapitals = (/** @type {string} */ line) => /[A-Z]/.test(line.match(HEADING)?.[0] ?? "");
  const headings = lines.filter((line) => HEADING.test(line));
  const isReal = (/** @type {string} */ line, /** @type {Way} */ way) =>
    hasCapitals(line) ||
    !headings.some((other) => hasCapitals(other) && wayOf(other.match(HEADING)?.[1] ?? "") === way);
  /** @type {{way?: Way, lines: string[]}[]} */
  const sections = [{ lines: [] }];
  for (const line of lines) {
    const [heading, named] = line.match(HEADING) ?? [];
    const isHeading = heading && isReal(line, wayOf(named));
    if (isHeading) sections.push({ way: wayOf(named), lines: [] });
    const rest = isHeading ? line.slice(heading.length) : line;
    if (rest) sections.at(-1)?.lines.push(rest);
  }
  return sections;
}

/**
 * Clues that run on in a paragraph, each on a line. One starts after another's lengths; or, if
 * there is only the one line, at any number with a full stop.
 * @param {string[]} lines
 */
const unpacked = (lines) =>
  lines.flatMap((line) =>
    line
      .replace(NUMBER_WITHIN, (all, lengths = "", _, stop) =>
        lengths || (stop && lines.length === 1) ? `${lengths}\n` : all,
      )
      .split("\n"),
  );

/**
 * @param {string[]} lines @param {Way} first The way of the first clue.
 * @param {boolean} mayTurn Whether the clues down may begin with no heading. @param {IsSlot} isSlot
 * @returns {Clue[]}
 */
function cluesIn(lines, first, mayTurn, isSlot) {
  const starts = lines.flatMap(startIn);
  /** @param {Start} start @param {"number" | "style"} field */
  const alike = (start, field) => starts.filter((each) => each[field] === start[field]).length;
  /** A reading as far as some clue. @typedef {{start: Start, way: Way, points: number, before?: Reading}} Reading */
  /** @type {Reading[]} */
  const readings = [];
  const repeated = new Set(starts.filter((start) => alike(start, "number") > 1));

  /** What it is worth for one clue to follow another. @param {Reading} before @param {Start} start @param {Way} way */
  function following(before, start, way) {
    const goesBack = start.number <= before.start.number;
    if (start.way) return 0;
    if (way !== before.way) return way === "down" && goesBack ? POINTS.downBegins : -Infinity;
    const isRepeated = repeated.has(start) || repeated.has(before.start);
    return goesBack ? POINTS.outOfOrder + (isRepeated ? POINTS.numberRepeated : 0) : 0;
  }
  /** @param {Reading[]} some */
  const bestOf = (some) => some.reduce((best, each) => (each.points > best.points ? each : best));

  for (const start of starts) {
    const isNew = start.style === "marked" || ENDS_IN_LENGTHS.test(lines[start.line - 1] ?? "(0)");
    const isUnlike = alike(start, "style") * 2 < starts.length;
    const earlier = [...readings];
    for (const way of start.way ? [start.way] : mayTurn ? WAYS : [first]) {
      const own =
        POINTS.clue +
        (isSlot(start.number, way) ? POINTS.slotHasItsNumber : 0) +
        (isNew ? POINTS.plainlyNew : isUnlike ? POINTS.unlikeTheRest : 0);
      const opening = { start, way, points: start.way || way === first ? own : -Infinity };
      const onward = earlier.map((before) => {
        return { start, way, before, points: before.points + own + following(before, start, way) };
      });
      readings.push(bestOf([opening, ...onward]));
    }
  }

  const clues = [];
  let end = lines.length;
  for (let at = readings.length ? bestOf(readings) : undefined; at; at = at.before) {
    const { line, number, text, partners } = at.start;
    const whole = [text, ...lines.slice(line + 1, end)].join(" ").trim();
    clues.unshift({ number, way: at.way, text: whole, partners });
    end = line;
  }
  return clues;
}

/**
 * The clues in some text. With no headings, those down begin where the numbers start again.
 * @param {string} text @param {IsSlot} isSlot
 */
export function readClues(text, isSlot) {
  const sections = sectionsOf(text);
  const isHeaded = (/** @type {Way} */ way) => sections.some((each) => each.way === way);
  return sections
    .filter(({ way }) => way || !isHeaded("across")) // What comes before is a title or a date.
    .flatMap(({ way = "across", lines }) =>
      cluesIn(unpacked(lines), way, !isHeaded("down"), isSlot),
    );
}
