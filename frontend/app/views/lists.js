import { Lexicon } from "../answer.js";
import { exportList } from "../engine/export.js";
import { changeList, deleteList, importList } from "../engine/lists.js";
import { counted, html } from "../html.js";
import { TextInput } from "../parts/fields.js";
import { titleOf, useLexicons } from "../parts/lexicons.js";
import { release } from "../release.js";
import { useContext, useState } from "../vendor/hooks.js";

const LONGEST_NAME = 40;
const SAVING_MS = 60_000; // How long the browser has to read a file that it is saving.

/** Some slow work, and what there is to say of it. */
function useChore() {
  const [state, setState] = useState({ busy: false, text: "", failed: false });
  /** @param {(say: (text: string) => void) => Promise<string>} work */
  async function run(work) {
    if (state.busy) return;
    const say = (/** @type {string} */ text) => setState({ busy: true, text, failed: false });
    say("Working…");
    try {
      setState({ busy: false, text: await work(say), failed: false });
    } catch (error) {
      setState({ busy: false, text: /** @type {Error} */ (error).message, failed: true });
    }
  }
  return {
    run,
    outcome: html`<p role="status" class=${state.failed ? "error" : "note"}>${state.text}</p>`,
  };
}

/** @param {{name: string, language: string, changes: string}} props */
function Changes({ name, language, changes }) {
  const [typed, setTyped] = useState("");
  const { run, outcome } = useChore();
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const lines = changes.split("\n").slice(1);
  /** @param {"+" | "-"} sign @param {string} done */
  const apply = (sign, done) => () =>
    run(async () => {
      if (!words.length) return "Type a word first.";
      await changeList(name, language, sign, words);
      setTyped("");
      return `${done} ${words.join(", ")}.`;
    });
  const signed = (/** @type {string} */ sign) =>
    lines
      .filter((line) => line[0] === sign)
      .map((line) => line.slice(1))
      .join(", ");
  return html`
    <h2>Change ${titleOf(name)}</h2>
    <${TextInput} label="Words" value=${typed} onInput=${setTyped} hint="One or several, with spaces between." />
    <div class="row">
      <button type="button" onClick=${apply("+", "Added")}>Add</button>
      <button type="button" onClick=${apply("-", "Removed")}>Remove</button>
    </div>
    ${outcome}
    ${signed("+") && html`<p>You have added: ${signed("+")}</p>`}
    ${signed("-") && html`<p>You have removed: ${signed("-")}</p>`}`;
}

/** The name that a list takes from its file. @param {File} file */
const nameOf = (file) =>
  file.name
    .toLowerCase()
    .replace(/\..*/, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, LONGEST_NAME);

/** @param {{language: string, imported: {name: string}[], onImported(name: string): void}} props */
function Import({ language, imported, onImported }) {
  const [typed, setTyped] = useState("");
  const [files, setFiles] = useState(/** @type {File[]} */ ([]));
  const { run, outcome } = useChore();
  const suggested = files.length ? nameOf(files[0]) : "";
  const name = typed.trim().toLowerCase() || suggested;
  const replacing = imported.some((each) => each.name === name);
  const start = () =>
    run(async (say) => {
      if (!files.length) return "Choose a file first.";
      if (release.lexicons.some((each) => each.name === name))
        throw new Error(`There is a list called ${name}; choose another name.`);
      const { list, remark } = await importList(name, language, files, say);
      onImported(name);
      return `${name} has ${counted(list.size, "word")}, and is now in use. ${remark ?? ""}`;
    });
  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  const choose = (event) => setFiles([...(event.currentTarget.files ?? [])]);
  return html`
    <h2>Import a list</h2>
    <p>Text, CSV, JSON, zip, or hunspell's .dic with its .aff. It is read as ${titleOf(language)}: for another alphabet, choose that language at the top of the page.</p>
    <label class="field file">File <input type="file" multiple onChange=${choose} /></label>
    <${TextInput} label="Name" value=${typed} onInput=${setTyped} placeholder=${suggested} />
    <div class="row"><button type="button" class="primary" onClick=${start}>${replacing ? `Import, and replace ${name}` : "Import"}</button></div>
    ${outcome}`;
}

/** @param {string} name @param {string} text */
function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** @param {{name: string, about: string}} props */
function Kept({ name, about }) {
  const [sure, setSure] = useState(false);
  const { run, outcome } = useChore();
  const save = () =>
    run(async (say) => {
      const { text, size } = await exportList(name, (percent) => say(`Working… ${percent}%`));
      saveFile(`${name}.txt`, text);
      return `${name}.txt has ${counted(size, "word")}.`;
    });
  return html`
    <div class="kept" role="group" aria-label=${about}>
      <p>${about}</p>
      <div class="row">
        <button type="button" onClick=${save}>Save as a file</button>
        <button type="button" onClick=${() => (sure ? deleteList(name) : setSure(true))}>
          ${sure ? "Really delete?" : "Delete"}
        </button>
      </div>
      ${outcome}
    </div>`;
}

/** @param {{language: string, choose(name: string): void}} props */
export function Lists({ language, choose }) {
  const name = useContext(Lexicon);
  const { own, imported } = useLexicons();
  const changes = own?.find((each) => each.name === name)?.changes ?? "";
  /** @param {import("../engine/own.js").OwnList} list */
  const about = (list) =>
    imported.includes(list)
      ? `${list.name}, imported with ${counted(list.size, "word")}`
      : `Changes to ${titleOf(list.name)}`;
  return html`
    <div class="prose">
      <p>Your lists and changes stay in this browser, and work offline.</p>
      <${Changes} name=${name} language=${language} changes=${changes} />
      <${Import} language=${language} imported=${imported} onImported=${choose} />
      ${Boolean(own?.length) && html`<h2>Kept here</h2>`}
      ${own?.map((list) => html`<${Kept} key=${list.name} name=${list.name} about=${about(list)} />`)}
    </div>`;
}
