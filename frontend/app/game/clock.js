// Countdown's thirty seconds.

import { html } from "../html.js";
import { useEffect, useState } from "../vendor/hooks.js";

const SECONDS = 30;
const TICK_MS = 200;

/** The whole seconds left. They start when `running` turns true, and stop when it turns false. @param {boolean} running */
export function useClock(running) {
  const [left, setLeft] = useState(SECONDS);
  useEffect(() => {
    if (!running) return;
    const end = Date.now() + SECONDS * 1000;
    const tick = () => setLeft(Math.max(0, Math.ceil((end - Date.now()) / 1000)));
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return left;
}

/** @param {{left: number}} props */
export function Clock({ left }) {
  return html`
    <div class="clock" role="timer" aria-label=${`${left} seconds left`} style=${{ "--gone": 1 - left / SECONDS }}>
      <span aria-hidden="true">${left}</span>
    </div>
    <p class="unseen" role="status">${left === 0 ? "Time is up." : left <= 10 && "Ten seconds."}</p>`;
}
