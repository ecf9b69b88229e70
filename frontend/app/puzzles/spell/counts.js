import { t } from "../../translation.js";

/** @type {import("../../parts/counts.js").Counts} */
export const READINGS = {
  all: (count) =>
    t("{count, plural, =0 {No readings} one {# reading} other {# readings}}", { count }),
  atLeast: (count) => t("At least {count, plural, one {# reading} other {# readings}}", { count }),
  hidden: (count) =>
    t("Your settings hide {count, plural, one {# reading} other {# readings}}.", { count }),
};
