import { t } from "../../translation.js";

/** @type {import("../../parts/counts.js").Counts} */
export const POSSIBLE_ANSWERS = {
  all: (count) =>
    t(
      "{count, plural, =0 {No possible answers} one {# possible answer} other {# possible answers}}",
      { count },
    ),
  atLeast: (count) =>
    t("At least {count, plural, one {# possible answer} other {# possible answers}}", { count }),
  hidden: (count) =>
    t("Your settings hide {count, plural, one {# possible answer} other {# possible answers}}.", {
      count,
    }),
};
