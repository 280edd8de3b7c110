/** Sharing a match: its save as a file, and its deal as a link. */

/** @import {MatchAddon} from "../../static/js/addons.js" */
/** @import {MatchScreen} from "../../static/js/match/match.js" */
/** @import {MatchView} from "../../static/js/transport/types.js" */

import { dealLink } from "../../static/js/home/deal.js";
import { readFile } from "../../static/js/transport/api.js";
import { saveFile } from "../../static/js/transport/files.js";
import { button, el, openDialog } from "../../static/js/widgets/dom.js";

/**
 * Whether the device's own way of sharing took it, or was dismissed.
 * @param {ShareData} data
 */
async function handedOver(data) {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** @param {File} save */
function fileButton(save) {
  // Chromium shares only a few kinds of file, and JSON is not among them.
  const file = "userAgentData" in navigator ? new File([save], `${save.name}.txt`, { type: "text/plain" }) : save;
  return button("Share the save", async () => (await handedOver({ files: [file] })) || saveFile(save));
}

/**
 * @param {MatchView} view
 * @param {{steps: number, position: object} | null} start As its save has it.
 */
function linkParts({ game, title, options, data, players, seed }, start) {
  const url = dealLink({ game, options, data, players, seed, position: start?.steps ? undefined : start?.position });
  const shown = el("input", { type: "text", readonly: true, value: url, "aria-label": "The deal’s link" });
  const said = el(
    "p",
    { class: "soft", role: "status" },
    "Whoever opens it meets the same opponent and the same luck.",
  );
  const share = async () => {
    if (await handedOver({ title: `A deal of ${title}`, url })) return;
    shown.select();
    said.textContent = await navigator.clipboard.writeText(url).then(
      () => "The link is copied.",
      () => "Copy the link from the box.",
    );
  };
  return [button("Share the deal", share), shown, said];
}

/** @param {MatchView} view */
async function openSharing(view) {
  // It is fetched first, since a browser shares only straight after a tap.
  const save = await readFile("GET /api/matches/{id}/save", { id: view.id });
  const about = el("p", { class: "soft" }, "A file with every move so far, for Import a save.");
  const deal = !view.beside && linkParts(view, JSON.parse(await save.text()).start);
  openDialog("Share", el("div", { class: "stack sharing" }, fileButton(save), about, deal));
}

/**
 * @param {MatchScreen} screen
 * @returns {MatchAddon}
 */
export function sharing(screen) {
  const share = () => button("Share", () => openSharing(screen.view));
  return { menu: () => [share()], result: () => ({ buttons: [share()] }) };
}
