import { t } from "../../translation.js";

/** @type {import("../../parts/counts.js").Counts} */
export const PLAYS = {
  all: (count) => t("{count, plural, =0 {No plays} one {# play} other {# plays}}", { count }),
  atLeast: (count) => t("At least {count, plural, one {# play} other {# plays}}", { count }),
  hidden: (count) =>
    t("Your settings hide {count, plural, one {# play} other {# plays}}.", { count }),
};
