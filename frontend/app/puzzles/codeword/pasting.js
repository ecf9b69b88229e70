// A codeword that is pasted as text. The solver reads it, so the page takes whatever the command does.

import { useAnswer } from "../../answer.js";
import { html } from "../../html.js";
import { worded } from "../../messages.js";
import { leaveAlone } from "../../parts/fields.js";
import { t } from "../../translation.js";
import { useId, useLayoutEffect, useState } from "../../vendor/hooks.js";
import { numbersBehind } from "./numbers.js";

/** @param {{onRead(numbers: import("./numbers.js").Numbers, known: string): void}} props */
export function Pasting({ onRead }) {
  const id = useId();
  const [text, setText] = useState("");
  const [isSent, setSent] = useState(false);
  const lines = text.split("\n");
  const grid = lines.filter((line) => !line.includes("="));
  const known = lines.filter((line) => line.includes("=")).map((line) => line.replace(/.*: /, ""));
  const { result, problem } = useAnswer(
    "codeword",
    isSent && text.trim() ? { grid, known } : null,
    true,
  );
  useLayoutEffect(() => {
    if (!result) return;
    const [best] = result.solutions;
    const given = known.join(" ").match(/[1-9]\d*/g) ?? [];
    onRead(numbersBehind(best), given.map((number) => `${number}=${best.key[number]}`).join(" "));
  }, [result]);

  useLayoutEffect(() => {
    /** A paste anywhere in the view is the whole puzzle. @param {ClipboardEvent} event */
    function paste(event) {
      const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
      if (event.target === box && box.value) return;
      event.preventDefault();
      box.closest("details")?.setAttribute("open", "");
      setText(event.clipboardData?.getData("text").replaceAll("\r", "") ?? "");
      setSent(true);
    }
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  /** @param {Event} event */
  function edit({ currentTarget }) {
    setText(/** @type {HTMLTextAreaElement} */ (currentTarget).value);
    setSent(false);
  }
  return html`
    <details class="custom pasting">
      <summary>${t("Paste the numbers")}</summary>
      <div class="field">
        <label for=${id} class="unseen">${t("The numbers as text")}</label>
        <textarea id=${id} rows="6" value=${text} ref=${leaveAlone} onInput=${edit} autocapitalize="none"
          aria-invalid=${Boolean(problem)} aria-describedby="${id}-about" />
        ${
          problem
            ? html`<p key="error" id="${id}-about" class="error" role="alert">${worded(problem, problem.param === "known" ? t("The line of letters") : t("The grid"))}</p>`
            : html`<p key="hint" id="${id}-about" class="hint">${t("A line for each row, with 0 or # for a block. A line such as 5=e 12=t gives letters.")}</p>`
        }
      </div>
      <p class="row"><button type="button" aria-disabled=${!text.trim()} onClick=${() => setSent(true)}>${t("Put in the grid")}</button></p>
    </details>`;
}
