import { useStatus } from "../engine/status.js";
import { html } from "../html.js";
import { linkBack } from "../route.js";
import { Notices } from "./notices.js";

const SOLVED_BY = { api: "Solved online", device: "Solved on this device" };

/** @param {{pages: {name: string, title: string}[], view: string, lexicon: string, onChoose(name: string): void}} props */
export function Footer({ pages, view, lexicon, onChoose }) {
  const { answeredBy, mayBeCleared } = useStatus();
  return html`
    <footer>
      <p class="row">
        ${pages.map(({ name, title }) => html`<a href=${linkBack(name, lexicon)}>${title}</a>`)}
        <span class="answered-by">${answeredBy && SOLVED_BY[answeredBy]}</span>
      </p>
      ${mayBeCleared && html`<p class="hint">This browser may clear the offline copy, your lists, games and crosswords if you stay away. Adding wordrack to your home screen protects them.</p>`}
      <${Notices} view=${view} lexicon=${lexicon} onChoose=${onChoose} />
    </footer>`;
}
