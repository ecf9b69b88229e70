// The final answer in a line at the foot of the screen, for as long as its squares are further down.

import { alphabet } from "../../alphabet.js";
import { html } from "../../html.js";
import { focusResults } from "../../parts/results.js";
import { t } from "../../translation.js";
import { useEffect, useState } from "../../vendor/hooks.js";

// Counts all that is above the screen as in sight, so that only the foot hides anything.
const ABOVE_IS_SEEN = "100000px 0px 0px";
const WHOLE = 0.98; // Rounding can keep a box that is all in sight from measuring 1.

/** @param {{phrase: string, squares: {current: HTMLElement | null}}} props */
export function Glimpse({ phrase, squares }) {
  const [isBelow, setIsBelow] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setIsBelow(changes[changes.length - 1].intersectionRatio < WHOLE),
      { rootMargin: ABOVE_IS_SEEN, threshold: WHOLE },
    );
    if (squares.current) observer.observe(squares.current);
    return () => observer.disconnect();
  }, []);
  function reveal() {
    focusResults();
    squares.current?.scrollIntoView({ block: "center" });
  }
  return (
    isBelow &&
    html`<button type="button" class="primary glimpse" lang=${alphabet.lang} aria-label=${t("Go to the answer, {phrase}", { phrase })} onClick=${reveal}>${phrase}</button>`
  );
}
