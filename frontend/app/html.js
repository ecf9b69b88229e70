import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";

/** Markup as a template. Whatever is interpolated is text, or an attribute's value: never HTML. */
export const html = htm.bind(h);
