import { html } from "../html.js";
import { useState } from "../vendor/hooks.js";
import { once } from "./once.js";

/**
 * A button that asks first. Cancel appears where it was, so a double tap confirms nothing.
 * @param {{label: string, sure: string, keep: string, onSure(): void, children: unknown}} props
 */
export function Confirm({ label, sure, keep, onSure, children }) {
  const [asking, setAsking] = useState(false);
  return html`
    <div class="pair">
      <button type="button" onClick=${() => setAsking(!asking)}>${asking ? keep : label}</button>
      ${asking ? html`<button type="button" class="grave" onClick=${once(onSure)}>${sure}</button>` : children}
    </div>`;
}
