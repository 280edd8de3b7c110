/** An owner's corrections to a game's components. The server remembers them, and each new match gets a copy. */

/** @import {Change, Game, KeptCorrections} from "../transport/types.js" */
/** @import {Setup} from "../home/setup.js" */
/** @import {SetupAddon} from "../addons.js" */

import { read, request } from "../transport/api.js";
import { downloadButton } from "../transport/files.js";
import { askFirst } from "../widgets/confirm.js";
import { button, el, fill, openDialog } from "../widgets/dom.js";
import { openSurvey, surveyEntries } from "./survey.js";

/** @param {KeptCorrections} kept */
function summary({ changes, fault }) {
  if (fault) return "Your corrections cannot be read.";
  if (!changes.length) return "You have made no corrections.";
  return `You have corrected ${changes.length} ${changes.length === 1 ? "value" : "values"}.`;
}

/** @param {Change[]} changes */
function changeList(changes) {
  const items = changes.map(({ key, ours, yours }) =>
    el("li", {}, el("code", {}, el("strong", {}, key), ` = ${yours}`), el("code", { class: "soft" }, `ours: ${ours}`)),
  );
  return items.length > 0 && el("details", {}, el("summary", {}, "List them"), el("ul", { class: "changes" }, items));
}

/**
 * @param {Game} game
 * @param {Record<string, unknown>} options Those of a match that is being set up.
 * @returns {Promise<unknown>} Settles once it is closed.
 */
export async function openCorrections(game, options = {}) {
  const { name } = game;
  const [status, fault] = [el("div", { class: "stack" }), el("p", { class: "error", role: "alert" })];
  /** @param {Promise<KeptCorrections>} answer */
  const show = async (answer) => {
    let kept;
    try {
      kept = await answer;
    } catch (error) {
      return fill(fault, /** @type {Error} */ (error).message, " Nothing was changed.");
    }
    const forget = () =>
      askFirst("Forget your corrections?", "Matches that have begun keep their own copy.", "Forget them", () => {
        surveyEntries(game).write({});
        return show(request("DELETE /api/games/{name}/corrections", { name }));
      });
    const download = kept.data && downloadButton("Download them", "GET /api/games/{name}/corrections.toml", { name });
    const isTouched = kept.data || kept.fault || kept.checked || kept.unchecked.length < game.survey.length;
    const actions = el("div", { class: "row" }, download, isTouched && button("Reset to ours", forget));
    fill(status, el("p", { role: "status" }, el("strong", {}, summary(kept))), actions, changeList(kept.changes));
    fill(fault, kept.fault);
    replaces = kept.changes.length > 0;
  };
  let replaces = false;

  const file = el("input", { type: "file", accept: ".toml,.json,.txt", hidden: true });
  file.onchange = async () => {
    const picked = file.files?.[0];
    if (!picked) return;
    const content = new Blob([await picked.arrayBuffer()]);
    file.value = "";
    const load = () => show(request("PUT /api/games/{name}/corrections", { name, file: picked.name }, content));
    if (replaces)
      askFirst("Replace your corrections?", `Those in ${picked.name} take their place.`, "Replace them", load);
    else load();
  };
  const survey = async () => {
    await openSurvey(game, options);
    await show(read("GET /api/games/{name}/corrections", { name }));
  };
  await show(read("GET /api/games/{name}/corrections", { name }));
  const parts = [
    el("p", {}, `${game.caveat} Where your box differs, correct it here for every new match.`),
    game.survey.length > 0 && button("Check our board against yours", survey, { class: "primary" }),
    el("p", { class: "soft" }, "To correct any value, edit our file and load it. Only the changed lines are needed."),
    el(
      "div",
      { class: "row" },
      downloadButton("Download our file", "GET /api/games/{name}/components.toml", { name }),
      button("Load your file", () => file.click()),
    ),
  ];
  const dialog = openDialog(`${game.title}: your box`, el("div", { class: "stack" }, parts, file, fault, status));
  return new Promise((closed) => dialog.addEventListener("close", closed));
}

/**
 * Puts the corrections into a new match, and opens the survey before one beside the box until it is finished.
 * @param {Setup} setup
 * @returns {SetupAddon}
 */
export function correctionsAddon(setup) {
  const { game } = setup;
  if (!game.has_components) return {};
  /** @type {KeptCorrections} */
  let kept;
  const load = async () => {
    kept = await read("GET /api/games/{name}/corrections", { name: game.name });
    setup.corrections = kept.data;
  };
  const open = async () => {
    await openCorrections(game, setup.options());
    await load();
    await setup.refresh();
  };
  const row = () =>
    el("div", { class: "titled" }, el("p", {}, summary(kept)), button("Your box", open, { "data-key": "corrections" }));
  const isPlain = () => !kept.data && !kept.fault;
  const starting = async () => {
    await load();
    if (kept.fault) fill(setup.fault, `${kept.fault} Replace or reset it under “Your box”.`);
    if (kept.fault || !setup.beside || kept.checked || !game.survey.length) return !kept.fault;
    const finished = await openSurvey(game, setup.options());
    await load();
    return finished;
  };
  return { load, usual: () => !isPlain() && row(), unusual: () => isPlain() && row(), starting };
}
