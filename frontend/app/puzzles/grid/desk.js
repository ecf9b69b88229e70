// One crossword being solved: its grid, and beside it the help and the clues, or its setting up.

import { html } from "../../html.js";
import { slotUnder, startOf } from "../../parts/grid/cursor.js";
import { GridEditor, keysHint, useCursor } from "../../parts/grid/editor.js";
import { gridOf, isLetter, withoutLetters } from "../../parts/grid/model.js";
import { slotLabel } from "../../parts/grid/slot-names.js";
import { DeskTitle, OneOf, UndoAndRedo } from "../../parts/grid/tools.js";
import { useWork } from "../../parts/grid/work.js";
import { locale, t } from "../../translation.js";
import { useMemo } from "../../vendor/hooks.js";
import { ClueLists, SelectedAnswer } from "./clue-lists.js";
import { useHelp } from "./help.js";
import { HelperChoice, Helping } from "./helping.js";
import { kept } from "./kept.js";
import { looksOf } from "./looks.js";
import { isDoubtful, withEdits } from "./marks.js";
import { numbered } from "./numbering.js";
import { Misfits, Setup } from "./setup.js";

/** @typedef {import("../../parts/grid/model.js").Slot} Slot */
/** @typedef {import("./kept.js").Crossword} Crossword */
/**
 * @typedef {ReturnType<typeof numbered> & {crossword: Crossword, grid: import("../../parts/grid/model.js").Grid,
 *   square: number, slot: Slot | undefined, select(slot: Slot): void, change: import("./kept.js").Change}} Desk
 *   What every panel works on. `square` and `slot` are the cursor's.
 */

const [SOLVE, SET_UP] = ["solve", "setup"];

/** @param {import("../../parts/grid/opening.js").DeskProps<Crossword>} props */
export function AtDesk({ opened, panel, onPanel, listLink, children }) {
  const { crossword, change, history: steps } = useWork(kept, opened);
  const { rows, title, author, copyright, notes } = crossword;
  const blocks = withoutLetters(rows).join();
  const numbering = useMemo(
    () => numbered(rows, crossword.clues),
    [blocks, crossword.clues, locale],
  );
  const grid = useMemo(() => gridOf(rows, numbering.numbers), [rows.join(), numbering]);
  const [cursor, setCursor] = useCursor(grid);
  const slot = slotUnder(grid, cursor);
  const select = (/** @type {Slot} */ chosen) => setCursor(startOf(chosen));
  /** @type {Desk} */
  const desk = { ...numbering, crossword, grid, square: cursor.square, slot, select, change };
  const help = useHelp(desk);
  const isSetup = panel === "setup";
  const history = {
    ...steps,
    undo: () => [steps.undo(), help.forget()],
    redo: () => [steps.redo(), help.forget()],
  };

  /** The letters that are typed into one slot are one step for Undo. @param {import("../../parts/grid/model.js").Edit[]} edits */
  function edit(edits) {
    const isTyping = edits.every(([, holds]) => isLetter(holds));
    change((now) => withEdits(gridOf(now.rows), now.marks, edits), isTyping ? slot?.name : "");
    help.forget();
  }
  /** @param {string} stage */
  function go(stage) {
    onPanel(stage === SET_UP ? "setup" : "");
    if (!grid.isOpen(cursor.square)) setCursor(null);
    scrollTo(0, 0);
  }
  function begin() {
    go(SOLVE);
    // Its button goes, and would take the focus with it.
    document.querySelector("h1")?.focus({ preventScroll: true });
  }

  function said() {
    if (isSetup) return html`<span class="hint">${t("Tap to add or remove blocks.")}</span>`;
    if (!slot) return html`<span class="hint">${t("This square is in no slot.")}</span>`;
    const clue = numbering.clues.get(slot.name) || html`<i>${t("No clue")}</i>`;
    return html`<b>${slotLabel(slot.name)}</b><span aria-live="polite">${clue}</span>`;
  }
  const solving = () => html`
    <div class="helping">
      <${Helping} desk=${desk} help=${help} />
      ${crossword.marks.some(isDoubtful) && html`<p class="hint"><span class="doubtful-sample" /> ${t("The solver is unsure of the shaded letters.")}</p>`}
      <div class="near-the-grid"><${SelectedAnswer} desk=${desk} /></div>
    </div>
    <${HelperChoice} desk=${desk} />
    <${Misfits} desk=${desk} />
    ${notes && html`<p class="note">${notes}</p>`}
    <${ClueLists} desk=${desk} />
    <p class="hint">${[author, copyright].filter(Boolean).join(" · ")}</p>
    <p class="hint with-keys">${keysHint(false)}</p>`;
  return html`
    <div class="desk solving-desk">
      <div class="desk-grid">
        <div class="desk-tools">
          <${OneOf} label=${t("Stage")} kind="segments" options=${[[SOLVE, t("Solve")], [SET_UP, t("Set up")]]} chosen=${isSetup ? SET_UP : SOLVE} onChoose=${go} />
          <${UndoAndRedo} history=${history} onStep=${() => setCursor({ ...cursor, isPast: false })} />
        </div>
        <${GridEditor} ...${{ grid, cursor, history }} lookOf=${looksOf(desk)} tapsBlocks=${isSetup}
          symmetry=${isSetup ? crossword.symmetry : undefined} onCursor=${setCursor} onEdit=${edit}>${said()}<//>
      </div>
      <div class="desk-panels">
        <${DeskTitle} title=${title} listLink=${listLink} />
        ${!kept.isBeingSaved() && html`<p class="error">${t("This browser isn't saving, so your letters last only until the page closes.")}</p>`}
        ${children}
        ${isSetup ? html`<${Setup} desk=${desk} onDone=${begin} />` : solving()}
      </div>
    </div>`;
}
