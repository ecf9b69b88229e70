import { t } from "../../translation.js";

/** @type {import("../../parts/counts.js").Counts} */
export const PHRASES = {
  all: (count) => t("{count, plural, =0 {No phrases} one {# phrase} other {# phrases}}", { count }),
  atLeast: (count) => t("At least {count, plural, one {# phrase} other {# phrases}}", { count }),
  hidden: (count) =>
    t("Your settings hide {count, plural, one {# phrase} other {# phrases}}.", { count }),
};
