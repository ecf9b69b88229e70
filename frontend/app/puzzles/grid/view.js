// Solve a grid.

import { html } from "../../html.js";
import { StartOrDesk } from "../../parts/grid/opening.js";
import { AtDesk } from "./desk.js";
import { kept } from "./kept.js";
import { Start } from "./start.js";

/** @param {import("../../parts/grid/opening.js").ViewProps} props */
export default function SolveGrid(props) {
  return html`<${StartOrDesk} view="grid" kept=${kept} Start=${Start} Desk=${AtDesk} ...${props} />`;
}
