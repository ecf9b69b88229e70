import { useStatus } from "../../engine/status.js";
import { oldestBrowsers } from "../../engine/support.js";
import { html } from "../../html.js";
import { manifest } from "../../manifest.js";
import { titleOf } from "../../parts/lexicons.js";
import { operations } from "../../reference.js";
import { release } from "../../release.js";
import { t, tagged } from "../../translation.js";

/** A file of this release. @param {string} name */
const beside = (name) => new URL(`../../${name}`, import.meta.url).href;

/** A link to some licence texts, which the offline copy lacks. @param {{of: string, text: string}} props */
function Licences({ of, text }) {
  const { online } = useStatus();
  if (!online) return t("{licences} (these need the network)", { licences: text });
  return html`<a href=${beside(`../${release.licences[of]}`)}>${text}</a>`;
}

/** @param {{operation: import("../../reference.js").Described}} props */
function Operation({ operation: { name, summary, example, params } }) {
  return html`
    <details lang="en">
      <summary><code>${name}</code></summary>
      <p>${summary}</p>
      <p><code>GET /v1/${example}</code></p>
      <dl>${params.map(([param, about]) => html`<dt><code>${param}</code></dt><dd>${about}</dd>`)}</dl>
    </details>`;
}

export default function About() {
  /** @type {{name: string, language: string, size: number, credits: string}[]} */
  const lexicons = JSON.parse(manifest).lexicons;
  return html`
    <div class="prose">
      <p>
        ${t("wordrack solves word puzzles, and puts the right answer first. Once the top of the page shows a tick it needs no network, and your browser can add it to your home screen.")}
      </p>
      <p>
        ${t("A browser may clear what a site has stored: Safari can after a week without a visit, unless the site is on the home screen. Solving on the device takes {browsers}.", { browsers: oldestBrowsers() })}
      </p>
      <p>
        ${release.api && `${t("Until the solver has been downloaded, this site's server answers.")} `}
        ${t("Nothing is sent to anyone else, and there are no cookies.")}
      </p>

      <h2>${t("Credits")}</h2>
      <p>${t("The full licence texts are on this site, but not in the offline copy.")}</p>
      ${lexicons.map(
        ({ name, language, size, credits }, at, all) => html`
          <h3>${t("{list}, {count, plural, one {# word} other {# words}}", { list: titleOf(name), count: size })}</h3>
          <ul lang="en">${credits.split("\n").map((line) => line && html`<li>${line}</li>`)}</ul>
          ${all.findIndex((each) => each.language === language) === at && html`<p><${Licences} of=${language} text=${t("Licences of the {language} word data", { language: titleOf(language) })} /></p>`}`,
      )}
      <p>${t("None of these is an official Scrabble list.")}</p>
      <p>
        ${tagged("wordrack {version} is under the MIT licence. It runs on Pyodide, with Preact, htm and the typeface Bricolage Grotesque: <a>their licences</a>.", { version: release.version }, { a: (text) => html`<${Licences} of="page" text=${text} />` })}
      </p>

      <h2>${t("The API")}</h2>
      <p>
        ${tagged("{isHere, select, true {This site} other {A wordrack server}} answers <code>GET</code> with a query, or <code>POST</code> with a JSON object, at <code>/v1/</code> and an operation's name. Errors are RFC 9457 problem documents, except those of the gateway itself, such as 429. <a>The OpenAPI document</a> has every field.", { isHere: Boolean(release.api) }, { a: (text) => html`<a href=${beside("openapi.json")}>${text}</a>` })}
      </p>
      ${operations.map((operation) => html`<${Operation} operation=${operation} />`)}
    </div>`;
}
