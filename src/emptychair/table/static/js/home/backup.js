/** On the first screen: backing everything up as one file, restoring it, and a reminder to. */

/** @import {HomeAddon} from "../addons.js" */
/** @import {Restored} from "../transport/types.js" */

import { read, readFile, request } from "../transport/api.js";
import { saveFile } from "../transport/files.js";
import { button, el, fill, onceButton, openDialog } from "../widgets/dom.js";

/** Whoever has played in this many matches since the last backup is reminded. */
const MANY = 10;
/** A backup of any size is restored in parts of about this many characters. */
const PART = 300_000;
/** In characters. No match's line is longer. */
const LONGEST_LINE = 16_000_000;
const BACKED_UP = `backed up ${new URL("./", location.href).pathname}`;

/**
 * A backup's lines, whether or not something has unpacked it on its way.
 * @param {File} file
 */
async function* linesOf(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const bytes =
    first === 0x1f && second === 0x8b ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => {
      throw new Error("The backup is damaged, or was cut short.");
    });
    const lines = (rest + (value ?? "\n")).split("\n");
    rest = lines.pop() ?? "";
    if (rest.length > LONGEST_LINE) throw new Error("This file is not a backup of Empty Chair.");
    yield* lines.filter((line) => line.trim());
    if (done) return;
  }
}

/**
 * Sends the file part by part, each under its first line.
 * @param {File} file
 * @param {(part: Restored) => void} restored
 */
async function restore(file, restored) {
  const lines = linesOf(file);
  const heading = (await lines.next()).value ?? "";
  let part = "";
  const send = async () => {
    const content = new Blob([heading, part]);
    part = "";
    restored(await request("POST /api/backup", {}, content));
  };
  await send();
  let matches = 0;
  try {
    for await (const line of lines) {
      part += `\n${line}`;
      matches += Number(line.includes('"save"'));
      if (part.length > PART) await send();
    }
  } finally {
    if (part) await send();
  }
  const expected = JSON.parse(heading).matches;
  if (matches < expected) throw new Error(`The backup was cut short: it has ${matches} of its ${expected} matches.`);
}

/**
 * @param {number} count
 * @param {string} fate
 */
function matchesThat(count, fate) {
  return count > 0 && el("p", {}, `${count} ${count === 1 ? "match was" : "matches were"} ${fate}.`);
}

/** @param {Restored[]} parts */
function report(parts) {
  /** @param {"added" | "updated" | "unchanged" | "both"} key */
  const sum = (key) => parts.reduce((total, part) => total + part[key], 0);
  return [
    matchesThat(sum("added"), "added"),
    matchesThat(sum("updated"), "brought up to date"),
    matchesThat(sum("unchanged"), "here already"),
    matchesThat(sum("both"), "played on differently here, so both versions are kept"),
    ...parts.flatMap((part) => part.corrections).map((title) => el("p", {}, `Your box of ${title} is restored.`)),
    ...parts.flatMap((part) => part.designs).map((name) => el("p", {}, `Your automa ${name} is restored.`)),
    ...parts.flatMap((part) => part.notes).map((note) => el("p", { class: "error" }, note)),
  ];
}

/** @param {File} file */
async function openRestoring(file) {
  /** @type {Restored[]} */
  const parts = [];
  const [told, state] = [el("div", { class: "stack" }), el("p", { role: "status" }, "Restoring…")];
  const dialog = openDialog("Restore a backup", el("div", { class: "stack" }, told, state));
  try {
    await restore(file, (part) => {
      parts.push(part);
      fill(told, report(parts));
    });
    state.textContent = "Done.";
  } catch (error) {
    Object.assign(state, { textContent: /** @type {Error} */ (error).message, className: "error" });
  }
  // The first screen is drawn again, unless the person has gone on to something else.
  const redraw = () =>
    !location.hash.slice(2) && !document.querySelector("dialog[open]") && dispatchEvent(new Event("hashchange"));
  if (dialog.open) dialog.addEventListener("close", redraw);
  else redraw();
}

/** @returns {HomeAddon} */
export function backup() {
  const top = el("section", { class: "titled", hidden: true });
  const backUp = async () => {
    const began = new Date().toISOString();
    saveFile(await readFile("GET /api/backup", {}));
    localStorage.setItem(BACKED_UP, began);
    top.hidden = true;
  };
  const backUpButton = () => onceButton("Back up everything", backUp);
  read("GET /api/matches").then(({ matches }) => {
    const last = new Date(localStorage.getItem(BACKED_UP) ?? 0);
    if (matches.filter((match) => new Date(match.updated) > last).length < MANY) return;
    fill(top, el("p", {}, `${MANY} or more of your matches are in no backup.`), backUpButton());
    top.hidden = false;
  });

  const file = el("input", { type: "file", hidden: true, "aria-label": "The backup to restore" });
  const choose = button("Restore a backup", () => {
    choose.after(file);
    file.click();
  });
  file.onchange = () => {
    if (file.files?.length) openRestoring(file.files[0]);
    file.value = "";
    file.remove();
  };
  const about = el(
    "p",
    { class: "soft" },
    "All your matches, corrections and automas as one file, to keep safe or to take to another device.",
  );
  const controls = el("div", { class: "row" }, backUpButton(), choose);
  return { top, bottom: el("section", { class: "stack" }, el("div", {}, el("h2", {}, "Backup"), about), controls) };
}
