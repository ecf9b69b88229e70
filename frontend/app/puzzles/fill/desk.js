// One crossword being made: its grid, and beside it a panel for each stage of the work.

import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { slotUnder, startOf } from "../../parts/grid/cursor.js";
import { GridEditor, useCursor } from "../../parts/grid/editor.js";
import { WAYS } from "../../parts/grid/model.js";
import { slotLabel, slotTitle } from "../../parts/grid/slot-names.js";
import { DeskTitle, OneOf, UndoAndRedo } from "../../parts/grid/tools.js";
import { useWork } from "../../parts/grid/work.js";
import { isWeak } from "../../parts/scores.js";
import { locale, t, tAs } from "../../translation.js";
import { useMemo, useState } from "../../vendor/hooks.js";
import { clueOf } from "./clues.js";
import { Cluing, focusClue } from "./cluing.js";
import { entriesOf, withKnown } from "./entries.js";
import { useFiller } from "./filler.js";
import { Filling, SlotButtons } from "./filling.js";
import { kept } from "./kept.js";
import { OptionStrip, Options, useOptions } from "./options.js";
import { areFull, pencilled, plainGrid, withEdits } from "./pencil.js";
import { Printout } from "./printout.js";
import { Publishing } from "./publishing.js";
import { SettingsFields, useSettings } from "./settings.js";
import { Shaping } from "./shaping.js";
import { warningsOf } from "./warnings.js";

/** @typedef {import("./entries.js").Entry} Entry */
/** @typedef {import("../../parts/grid/model.js").Edit} Edit */
/**
 * @typedef {object} Desk What every panel works on.
 * @property {import("./kept.js").Crossword} crossword
 * @property {import("../../parts/grid/model.js").Grid} grid
 * @property {Entry[]} entries
 * @property {Entry | undefined} entry The selected one.
 * @property {(square: number) => boolean} isCircled
 * @property {(entry: Entry) => void} select
 * @property {import("./kept.js").Change} change
 */

const tapChoices = () => [
  ["letters", t("Letters")],
  ["blocks", t("Blocks")],
  ["circles", t("Circles")],
];
const panelChoices = () => [
  ["entries", t("Entries")],
  ["clues", t("Clues")],
  ["grid", t("Grid")],
  ["publish", t("Publish")],
];
const MOST_SLOTS_NAMED = 12;

/** @param {import("../../parts/grid/opening.js").DeskProps<import("./kept.js").Crossword>} props */
export function AtDesk({ opened, language, panel: wanted, onPanel, listLink, children }) {
  const { crossword, change, history } = useWork(kept, opened);
  const { rows, circles } = crossword;
  const grid = useMemo(() => plainGrid(rows), [rows.join()]);
  const [cursor, setCursor] = useCursor(grid);
  const [taps, setTaps] = useState("letters");
  const [panel] = panelChoices().find(([name]) => name === wanted) ?? panelChoices()[0];
  const { form, lists, params: settings } = useSettings(crossword, change, language);
  const filler = useFiller(crossword, change, settings);

  // Filling a full grid changes nothing, and gives the scores of what the setter typed.
  const isFull = grid.slots.length > 0 && grid.slots.every(({ squares }) => areFull(grid, squares));
  const judged = useAnswer("fill", isFull ? { grid: grid.rows, prefer: settings.prefer } : null);
  const entries = useMemo(
    () => entriesOf(grid, withKnown(crossword.known, judged.result?.entries ?? [], rows)),
    [grid, JSON.stringify(crossword.known), judged.result],
  );
  const entry = entries.find(({ name }) => name === slotUnder(grid, cursor)?.name);
  const warnings = useMemo(() => warningsOf(grid, entries), [entries, locale]);
  const wantsOptions = panel === "entries" && taps === "letters" && !filler.isBusy;
  const options = useOptions(crossword, wantsOptions ? entry : undefined, settings);

  const circled = new Set(circles.map(grid.squareAt));
  const isCircled = (/** @type {number} */ square) => circled.has(square) && grid.isOpen(square);
  const select = (/** @type {Entry} */ chosen) => setCursor(startOf(chosen));
  /** @type {Desk} */
  const desk = { crossword, grid, entries, entry, isCircled, select, change };

  // British grids, which have squares in one slot only, give lengths with their clues.
  const isBritish = entries.some(({ squares }) =>
    squares.some((square) => WAYS.some((way) => !grid.slotAt(square, way))),
  );
  const [chosenPaper, setPaper] = useState(
    /** @type {import("./printout.js").Paper | null} */ (null),
  );
  const paper = chosenPaper ?? { pages: "both", hasLengths: isBritish };

  /** The letters that are typed into one slot are one step for Undo. @param {Edit[]} edits */
  function edit(edits) {
    const isTyping = edits.every(([square, holds]) => /\p{L}/u.test(holds) && grid.isOpen(square));
    change((now) => ({ rows: withEdits(now.rows, edits) }), isTyping ? entry?.name : "");
  }
  /** @param {import("./options.js").Option} option */
  function choose(option) {
    /** @type {Edit[]} */
    const edits = entry?.squares.map((square, at) => [square, option.word[at]]) ?? [];
    change((now) => {
      const next = withEdits(now.rows, edits);
      return { rows: next, known: withKnown(now.known, [option], next) };
    });
  }
  /** @param {number} square */
  function toggleCircle(square) {
    const others = circles.filter((each) => grid.squareAt(each) !== square);
    if (grid.isOpen(square))
      change(() => ({
        circles: circled.has(square) ? others : [...others, grid.position(square)],
      }));
  }

  const isStuck = filler.result && !filler.result.grid && !filler.isSame;
  const stuck = entries.filter(({ name }) => isStuck && filler.result?.stuck.includes(name));
  const squaresOf = (/** @type {{squares: number[]}[]} */ some) =>
    some.flatMap(({ squares }) => squares);
  /** @type {[mark: string, spoken: string, squares: Set<number>][]} */
  const markings = [
    ["pencil", tAs("a letter", "the filler's"), new Set(pencilled(rows))],
    ["flagged", t("in a weak entry"), new Set(squaresOf(entries.filter(isWeak)))],
    ["faulty", t("see the warning"), new Set(squaresOf(warnings))],
    ["stuck", t("stuck"), new Set(squaresOf(stuck))],
  ];
  /** @param {number} square */
  function lookOf(square) {
    const own = markings.filter(([, , squares]) => squares.has(square));
    const spoken = own.map(([, text]) => text).join(", ");
    return { marks: own.map(([mark]) => mark), spoken, isCircled: isCircled(square) };
  }

  const clue = entry && clueOf(crossword.clues, grid, entry)?.text;
  function said() {
    if (taps !== "letters")
      return html`<span class="hint">${taps === "blocks" ? t("Tap to add or remove blocks.") : t("Tap to add or remove circles.")}</span>`;
    if (!entry) return html`<span class="hint">${t("This square is in no slot.")}</span>`;
    const name = html`<b>${slotLabel(entry.name)}</b>`;
    if (panel === "clues")
      return html`${name}<button type="button" class="bare" onClick=${focusClue}>${clue || html`<i>${t("Write its clue")}</i>`}</button>`;
    return html`${name}<span class=${wantsOptions ? "unless-strip" : ""}>${clue || t("{count, plural, one {# letter} other {# letters}}", { count: entry.squares.length })}</span>
      <${OptionStrip} ...${options} onChoose=${choose} />`;
  }

  /** @type {Record<string, () => unknown>} */
  const panels = {
    entries: () => html`
      <${Filling} ...${{ desk, filler, stuck }}
        options=${wantsOptions && entry && html`<${Options} ...${options} onChoose=${choose} title=${slotTitle(entry)} />`}
        settings=${html`<${SettingsFields} form=${{ ...form, problem: options.problem }} lists=${lists} />`} />`,
    clues: () => html`<${Cluing} desk=${desk} />`,
    grid: () => html`<${Shaping} desk=${desk} />`,
    publish: () => html`<${Publishing} desk=${desk} paper=${paper} onPaper=${setPaper} />`,
  };
  return html`
    <div class="desk">
      <div class="desk-grid">
        <div class="desk-tools">
          <${OneOf} label=${t("What a tap does")} kind="segments" options=${tapChoices()} chosen=${taps} onChoose=${setTaps} />
          <${UndoAndRedo} history=${history} onStep=${() => setCursor({ ...cursor, isPast: false })} />
        </div>
        <${GridEditor} ...${{ grid, cursor, lookOf, history }} symmetry=${crossword.symmetry} tapsBlocks=${taps === "blocks"}
          onTap=${taps === "circles" ? toggleCircle : undefined} onCursor=${setCursor} onEdit=${edit}>${said()}<//>
      </div>
      <div class="desk-panels">
        <${DeskTitle} title=${crossword.title} listLink=${listLink} />
        ${!kept.isBeingSaved() && html`<p class="error">${t("This browser isn't saving, so the crossword lasts only until the page closes. Save it as a file, under Publish.")}</p>`}
        ${children}
        <${OneOf} label=${t("Stage")} kind="stages" options=${panelChoices()} chosen=${panel} onChoose=${onPanel} />
        <div class="warnings" role="status">
          ${warnings.map(
            ({ text, slots }) => html`
              <p class="error">${text}</p>
              ${slots.length > 0 && html`<${SlotButtons} slots=${slots.slice(0, MOST_SLOTS_NAMED)} desk=${desk} />`}`,
          )}
        </div>
        ${panels[panel]()}
      </div>
    </div>
    <${Printout} desk=${desk} paper=${paper} />`;
}
