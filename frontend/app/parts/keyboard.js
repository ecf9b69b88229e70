// A phone's keyboard covers the foot of the page, and the page is not made shorter for it.

import { useEffect, useState } from "../vendor/hooks.js";

const SHORTEST_KEYBOARD_PIXELS = 120;

/** For `onMouseDown`: a tap leaves the focus, and a phone's keyboard, where they are. @param {Event} event */
export const keepFocus = (event) => event.preventDefault();

/** How far down the window a phone's keyboard starts, in pixels, or null while there is none. */
export function useKeyboardTop() {
  const [top, setTop] = useState(/** @type {number | null} */ (null));
  useEffect(() => {
    const seen = window.visualViewport;
    if (!seen) return;
    const measure = () => {
      const covered = document.documentElement.clientHeight - seen.height * seen.scale;
      setTop(covered > SHORTEST_KEYBOARD_PIXELS ? seen.offsetTop + seen.height : null);
    };
    const events = ["resize", "scroll"];
    for (const name of events) seen.addEventListener(name, measure);
    return () => {
      for (const name of events) seen.removeEventListener(name, measure);
    };
  }, []);
  return top;
}
