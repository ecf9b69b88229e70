// Fills in the templates of a catalogue. Their format is described in the solver's
// wordrack/messages/templates.py, and a test checks that the two give the same text.

/** @typedef {{message: string, values: Record<string, Value>}} Message */
/** @typedef {string | number | boolean | Message | (string | number | Message)[]} Value */
/** @typedef {{name: string, kind?: string, style?: string, branches: Map<string, Part[]>}} Slot */
/** @typedef {string | Slot} Part */

const TOKEN = /'[{}]'|[{}]|(?:(?!'[{}]')[^{}])+/g;

/**
 * A function that keeps what it makes for each text.
 * @template T @param {(text: string) => T} make @returns {(text: string) => T}
 */
export function keeping(make) {
  const made = new Map();
  return (text) => made.get(text) ?? made.set(text, make(text)).get(text);
}

// Making one of these costs far more than using it, and a page of words uses them hundreds of times.
const partsOf = keeping((template) => readParts([...(template.match(TOKEN) ?? [])]));
const pluralsIn = keeping((locale) => new Intl.PluralRules(locale));
const numbersIn = keeping((locale) => new Intl.NumberFormat(locale));
const andListsIn = keeping((locale) => new Intl.ListFormat(locale, { type: "conjunction" }));
const orListsIn = keeping((locale) => new Intl.ListFormat(locale, { type: "disjunction" }));

/** Reads to the end of the template, or of a branch. @param {string[]} tokens @returns {Part[]} */
function readParts(tokens) {
  const parts = [];
  for (let token = tokens.shift(); token && token !== "}"; token = tokens.shift()) {
    parts.push(token === "{" ? readSlot(tokens) : token.replace(/'([{}])'/, "$1"));
  }
  return parts;
}

/** @param {string[]} tokens @returns {Slot} */
function readSlot(tokens) {
  const [name, kind, style] = (tokens.shift() ?? "").split(",").map((each) => each.trim());
  const branches = new Map();
  let key = style;
  for (let token = tokens.shift(); token && token !== "}"; token = tokens.shift()) {
    if (token === "{") branches.set(key, readParts(tokens));
    else key = token.trim();
  }
  return { name, kind, style, branches };
}

/** @param {string[]} items @param {string | undefined} joint @param {string} locale */
function listed(items, joint, locale) {
  if (!joint) return items.join(" ");
  const listsIn = joint === "or" ? orListsIn : andListsIn;
  // British lists have no comma before the last item.
  return listsIn(locale === "en" ? "en-GB" : locale).format(items);
}

/**
 * A message's text. It throws if the catalogue lacks a name, or the message lacks a value.
 * @param {Record<string, string>} catalogue Templates by name.
 * @param {Message} message
 * @returns {string}
 */
export const filled = (catalogue, { message, values }, locale = "en") =>
  formatted(catalogue[message], values, locale, catalogue);

/**
 * A template with its values put in.
 * @param {string} template
 * @param {Message["values"]} values
 * @param {string} locale
 * @param {Record<string, string>} [catalogue] For the values that are messages themselves.
 */
export function formatted(template, values, locale, catalogue = {}) {
  if (!template.includes("{")) return template;

  /** @param {Value} value */
  const plain = (value) =>
    typeof value === "object"
      ? filled(catalogue, /** @type {Message} */ (value), locale)
      : String(value);

  /** @param {Part[]} parts @param {string} count What # stands for: itself, outside a plural. @returns {string} */
  const textOf = (parts, count) =>
    parts
      .map((part) => (typeof part === "string" ? part.replaceAll("#", count) : fill(part, count)))
      .join("");

  /** @param {Slot} slot @param {string} count */
  function fill({ name, kind, style, branches }, count) {
    const value = values[name];
    if (value === undefined) throw new Error(`There is no value ${name}`);
    const branch = (/** @type {string} */ key) => branches.get(key) ?? branches.get("other") ?? [];
    if (kind === "list") return listed(/** @type {Value[]} */ (value).map(plain), style, locale);
    if (kind === "select") return textOf(branch(String(value)), count);
    if (kind === "number") return numbersIn(locale).format(Number(value));
    if (kind !== "plural") return plain(value);
    const number = Number(value);
    const form = pluralsIn(locale).select(number);
    return textOf(branches.get(`=${number}`) ?? branch(form), numbersIn(locale).format(number));
  }

  return textOf(partsOf(template), "#");
}
