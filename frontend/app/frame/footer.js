import { useStatus } from "../engine/status.js";
import { html } from "../html.js";
import { linkBack } from "../route.js";
import { t } from "../translation.js";
import { LocalePicker } from "./locale-picker.js";
import { Notices } from "./notices.js";

const solvedBy = () => ({ api: t("Solved online"), device: t("Solved on this device") });

/** @param {{pages: {name: string, title(): string}[], view: string, lexicon: string, onChoose(name: string): void}} props */
export function Footer({ pages, view, lexicon, onChoose }) {
  const { answeredBy, mayBeCleared } = useStatus();
  return html`
    <footer>
      <p class="row">
        ${pages.map(({ name, title }) => html`<a href=${linkBack(name, lexicon)}>${title()}</a>`)}
        <span class="answered-by">${answeredBy && solvedBy()[answeredBy]}</span>
      </p>
      <${LocalePicker} />
      ${mayBeCleared && html`<p class="hint">${t("This browser may clear the offline copy, your lists, games and crosswords if you stay away. Adding wordrack to your home screen protects them.")}</p>`}
      <${Notices} view=${view} lexicon=${lexicon} onChoose=${onChoose} />
    </footer>`;
}
