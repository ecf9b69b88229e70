// Countdown's thirty seconds.

import { html } from "../../html.js";
import { t } from "../../translation.js";
import { useEffect, useState } from "../../vendor/hooks.js";

const SECONDS = 30;
const TICK_MS = 200;

/**
 * The whole seconds left.
 * @param {number} startedAt When they began, or 0 if they haven't.
 * @param {number} [stoppedAt]
 */
export function useClock(startedAt, stoppedAt = 0) {
  const [, tick] = useState(0);
  const gone = startedAt && ((stoppedAt || Date.now()) - startedAt) / 1000;
  const left = Math.max(0, Math.ceil(SECONDS - gone));
  const isRunning = startedAt > 0 && !stoppedAt && left > 0;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  return left;
}

/** @param {{left: number}} props */
export function Clock({ left }) {
  return html`
    <div class="clock" role="timer" aria-label=${t("{count, plural, one {# second} other {# seconds}} left", { count: left })} style=${{ "--gone": 1 - left / SECONDS }}>
      <span aria-hidden="true">${left}</span>
    </div>
    <p class="unseen" role="status">${left === 0 ? t("Time is up.") : left <= 10 && t("Ten seconds.")}</p>`;
}
