// Reads the page's source: the messages that it has, and any English that is not in one.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "acorn";
import { ancestor } from "acorn-walk";

const APP = new URL("../../app/", import.meta.url);
const TRANSLATORS = ["t", "tAs", "tagged"];

// Overrides are translated with the solver's messages, and the word lists have their own names.
const UNREAD = /^(messages\/overrides|engine\/titles)\.js$/;
/** Text that reads like a label or a sentence: it starts with a capital, or a word ends it with a stop. */
const PROSE = /^\W*[A-Z]([a-z]|[A-Z]* [a-z]{2})| [a-z]{2,}[.?!…]\s*$/;
/** Keys, HTTP headers and names, which only look like it. */
const NO_PROSE =
  /^(Arrow\w+|Backspace|Delete|End|Enter|Escape|Home|Tab|AbortError|KeyboardInterrupt|\w+(-[A-Z]\w+)+|\w*[dD]ordle|Quordle|Octordle)$/;
const READ_ATTRIBUTE =
  /(?<=\s(?:label|aria-label|title|alt|placeholder|hint|advice|keep|button|text)=)"[^"\0]*"/g;
const WORD = /(?<![\w?*])[A-Za-z]{2,}(?![\w*]|\?\S)/;

/** The page's modules. @returns {{path: string, text: string}[]} */
export const modules = () =>
  readdirSync(APP, { encoding: "utf8", recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".js") && !UNREAD.test(path))
    .sort()
    .map((path) => ({ path, text: readFileSync(new URL(path, APP), "utf8") }));

/** @param {any} node */
const isMessage = (node) =>
  node.type === "CallExpression" && TRANSLATORS.includes(node.callee.name);

/** Errors for programmers, puzzles to try, and constants marked as what a file holds. @param {any} node */
const staysEnglish = (node) =>
  (node.type === "NewExpression" && node.callee.name === "Error") ||
  (node.type === "VariableDeclarator" && /EXAMPLE|_IN_FILES$/.test(node.id.name ?? "")) ||
  (node.type === "TaggedTemplateExpression" && node.tag.name !== "html");

/** The text that markup shows, or has read aloud. @param {any} template @param {string} source */
function shownIn({ start, end, quasis }, source) {
  const isLiteral = (/** @type {number} */ at) =>
    quasis.some((/** @type {any} */ each) => each.start <= at && at < each.end);
  const markup = source
    .slice(start, end)
    .replace(/./gs, (char, at) => (isLiteral(start + at) ? char : "\0"));
  const between = markup.replace(/<code>.*?<\/code>|<("[^"]*"|[^>])*>/gs, (tag) =>
    "\0".repeat(tag.length),
  );
  return [...markup.matchAll(READ_ATTRIBUTE), ...between.matchAll(/[^\0\s]([^\0]*[^\0\s])?/g)]
    .filter(([text]) => WORD.test(text.replace("wordrack", "")))
    .map((found) => ({ start: start + found.index, text: found[0] }));
}

/**
 * A module's messages, its English outside any, and the messages that can't be translated as they stand.
 * @param {string} source
 */
export function read(source) {
  /** @type {{context?: string, english: string}[]} */
  const messages = [];
  /** @type {{start: number, text: string}[][]} */
  const [strays, misused] = [[], []];

  /** @param {any} node @param {string} text @param {any[]} above */
  function judge({ start }, text, above) {
    const parent = above.at(-2);
    const isMarked = isMessage(parent) || parent.type === "TaggedTemplateExpression";
    if (PROSE.test(text) && !NO_PROSE.test(text) && !isMarked && !above.some(staysEnglish))
      strays.push({ start, text });
  }

  ancestor(parse(source, { ecmaVersion: "latest", sourceType: "module" }), {
    CallExpression(/** @type {any} */ call, _, above) {
      if (!isMessage(call)) return;
      const given = call.arguments.slice(0, call.callee.name === "tAs" ? 2 : 1);
      const [english, context] = given.map((/** @type {any} */ each) => each.value).reverse();
      const outermost = above.findIndex(({ type }) => type.includes("Function"));
      const isDeferred = outermost > 0 && above[outermost - 1].type !== "CallExpression";
      if (typeof english === "string" && isDeferred) messages.push({ context, english });
      else misused.push({ start: call.start, text: source.slice(call.start, call.end) });
    },
    Literal(node, _, above) {
      if (typeof node.value === "string") judge(node, node.value, above);
    },
    TemplateLiteral(node, _, above) {
      if (/** @type {any} */ (above.at(-2)).tag?.name === "html")
        strays.push(...shownIn(node, source));
      else judge(node, node.quasis.map(({ value }) => value.raw).join("{}"), above);
    },
  });
  return { messages, strays, misused };
}
