import { alphabet, lower, tilesIn } from "../../alphabet.js";
import { html } from "../../html.js";
import { Boxes } from "../../parts/cipher/boxes.js";
import { AFRESH, useCracking } from "../../parts/cipher/cracking.js";
import { Help } from "../../parts/cipher/help.js";
import { Example } from "../../parts/example.js";
import { Field, Fields } from "../../parts/fields.js";
import { clearUndoably } from "../../parts/undo.js";
import { WordText } from "../../parts/word-text.js";
import { t } from "../../translation.js";

const RIVALS_SHOWN = 3;
const LONGEST_TYPED = 2000; // Past what the solver takes, so that too much is refused and not cut off.
// The letter that a paper gives away, as in "Today's Cryptoquip clue: G equals T".
const PRINTED_CLUE =
  /(?:today.s )?(?:crypto\w+ )?(?:clue|hint):\s*(\p{L})\s*(?:=|equals )\s*(\p{L})(?!\p{L})\.?/iu;
/** A saying in each language. @type {Record<string, string>} */
const EXAMPLES = {
  en: "Mvevi kfg luu fmgro glnliild dszg blf xzm wl glwzb.",
  fr: "Ps ul mhba qhthpz yltlaayl hb sluklthpu jl xbl s'vu wlba mhpyl thpualuhua.",
  de: "Cgy ka olazl qgttyz ilyuxnlt, kgy blxyjoölil töjoz gam suxnlt.",
  es: "Tbtjh lz ahykl whyh hwyltkly hrnv tblcv, jvsv zolswyl kojl so shkyl.",
  nb: "Klæ mpuulz prrl kgyspn åey, ihyl kgyspnl rsey, zply mvsr p olsl shuklæ.",
  sv: "Kla mpuuz punla kåspna cäkly, ihyh kåspnh rsäkly, zänly mvsr p olsh shukla.",
  da: "Thu zrhs prrl zæsnl zrpukla, møy iqøyulu ly zrbka, zhnkl tpu nhtsl tvy hsapk.",
  nl: "Dpl ola rslpul upla llya, pz ola nyval upla dhhyk, glp tpqu vbkl tvlkly hsapqk.",
  it: "Jop shzjph sh zayhkh cljjoph wly sh ubvch zh xblssv jol shzjph, th uvu zh xblssv jol ayvch.",
  pt: "Thpz chsl bt whzzhyv uh thv kv xbl kvpz cvhukv, jvtv zltwyl kpgph h tpuoh clsoh aph.",
  pl: "Slwzgf dyóils d nhyśjp upż nvłąi uh khjob, qhr ghdzgl tódpłh tvqh zahyh ihijph.",
};

/** Whether a text is another puzzle, and not the last one with a slip mended. @param {string} last @param {string} text */
function isAnother(last, text) {
  const words = new Set(text.split(/\s+/));
  const kept = last.split(/\s+/).filter((word) => words.has(word));
  return 2 * kept.join(" ").length < last.length;
}

/** @param {import("../../route.js").ViewProps} props */
export default function Cryptogram({ query, change }) {
  const text = query.get("text")?.trim().normalize() ?? "";
  const symbols = new Set([...text].map((char) => tilesIn(char)));
  const cracking = useCracking("cryptogram", text ? { text } : null, symbols, { query, change });
  const { form, shown } = cracking;
  const [best, ...rivals] = shown?.solutions.map((each) => ("text" in each ? each.text : "")) ?? [];
  // The form that a letter has at the end of a word is the same symbol.
  const asTile = (/** @type {string} */ char) =>
    alphabet.folds[char]?.length === 1 ? alphabet.folds[char] : char;
  const words = lower(text)
    .split(/\s+/)
    .map((word) => Array.from(word, asTile));
  const isSymbol = (/** @type {string} */ char) => alphabet.letters.includes(char);

  /** @param {string} typed */
  function setText(typed) {
    const [clue = "", symbol, letter] = typed.match(PRINTED_CLUE) ?? [];
    const puzzle = typed.replace(clue, "");
    const kept = isAnother(text, puzzle) ? AFRESH : { known: query.get("known") };
    const known = clue ? `${kept.known ?? ""} ${symbol}=${letter}`.trim() : kept.known;
    change({ text: puzzle, ...kept, known });
  }
  const clear = () => clearUndoably(form, ["text", ...Object.keys(AFRESH)], t("Puzzle cleared."));
  const example = html`
    <${Example} form=${form} label=${t("Try a cryptogram")} examples=${Object.fromEntries(Object.entries(EXAMPLES).map(([code, text]) => [code, { text, ...AFRESH }]))}>
      ${t("Hints for a text in which each letter stands for another, and its solution when you ask.")}
    <//>`;
  const help = html`
    <${Help} cracking=${cracking}>
      ${best && html`<${WordText} as="p" class="plain-text">${best}<//>`}
      <${Boxes} label=${t("Your letters")} ...${{ words, isSymbol, cracking }} />
      ${
        rivals.length > 0 &&
        html`
          <h2>${t("Or perhaps")}</h2>
          <${WordText} as="ul" class="rivals">${rivals.slice(0, RIVALS_SHOWN).map((each) => html`<li>${each}</li>`)}<//>`
      }
    <//>`;
  return html`
    <div class="split cipher cryptogram">
      <${Fields}>
        <div class="toolbar">
          <p>${text ? t("Type the letters that you have in the boxes.") : t("Type or paste the puzzle, with its punctuation.")}</p>
          <button type="button" aria-disabled=${!text} onClick=${clear}>${t("Clear")}</button>
        </div>
        <${Field} form=${form} name="text" label=${t("The puzzle")} hideLabel rows="3" maxlength=${LONGEST_TYPED} onInput=${setText} />
      <//>
      ${text ? help : html`<section class="results" aria-label=${t("Results")} tabindex="-1"><p class="summary" />${example}</section>`}
    </div>`;
}
