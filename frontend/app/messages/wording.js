// The solver's messages in the page's words.

import { slotLabel } from "../parts/grid/slot-names.js";
import { locale } from "../translation.js";
import { WHOLE_FIELD } from "./overrides.js";
import { filled } from "./templates.js";

/** @typedef {import("./templates.js").Message} Message */

/** The values, with slots such as 17A as the page's language names them. @param {Message["values"]} values */
function withSlotLabels(values) {
  const { slot, slots } = values;
  return {
    ...values,
    ...(typeof slot === "string" && { slot: slotLabel(slot) }),
    ...(Array.isArray(slots) && {
      slots: slots.map((each) => (typeof each === "string" ? slotLabel(each) : each)),
    }),
  };
}

/**
 * A message's text, or null if it can't be worded here, as one from a later release's API can't.
 * @param {Record<string, string>} catalogue
 * @param {Message} message
 * @param {string} [label] That of the field which the message is about.
 */
export function wordingOf(catalogue, { message, values }, label) {
  const subject = /** @type {string | Message | undefined} */ (values.subject);
  const isField = typeof subject !== "object" || WHOLE_FIELD.includes(subject.message);
  const labelled = label && isField ? { ...values, subject: label } : values;
  try {
    return filled(catalogue, { message, values: withSlotLabels(labelled) }, locale);
  } catch {
    return null;
  }
}
