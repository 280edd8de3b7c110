/** On the first screen: whether the app plays offline, installing it, and a new version. */

/** @import {HomeAddon} from "../../static/js/addons.js" */

import { button, el, fill, icon, openDialog } from "../../static/js/widgets/dom.js";
import { VERSION } from "./build.js";
import { versions } from "./versions.js";

/** @type {(Event & {prompt: () => Promise<unknown>}) | undefined} Some browsers let a page offer to install it. */
let offer;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
});

let hasAsked = false;

/** Asks the browser never to clear the matches to make room. Some ask the player, so it is asked once a visit. */
export function keepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

function install() {
  const offered = offer;
  offer = undefined;
  if (offered) return offered.prompt();
  const steps = [
    el("p", {}, "On an iPhone or an iPad, press Share and then Add to Home Screen."),
    el("p", {}, "Elsewhere, open the browser’s menu and choose Install, or Add to Home screen."),
    el(
      "p",
      { class: "soft" },
      "On an iPhone the installed app starts with no matches. To bring yours, back them up here and restore them there.",
    ),
  ];
  openDialog("Install Empty Chair", el("div", { class: "stack" }, steps));
}

function state() {
  if (versions.hasNewer)
    return [
      el("p", {}, "A new version is ready."),
      button("Update now", () => versions.takeUp(), { class: "primary" }),
    ];
  if (versions.whyNotKept) return el("p", {}, `${versions.whyNotKept} It plays, but needs a connection each time.`);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return [
    el("p", { class: "ready" }, icon("tick"), "Ready to play offline"),
    !isInstalled && button("Install", install),
  ];
}

/**
 * @param {AbortSignal} signal
 * @returns {HomeAddon}
 */
export function device(signal) {
  if (versions.hasNewer) versions.takeUp();
  const top = el("section", { class: "device", role: "status" }, state());
  versions.addEventListener("change", () => fill(top, state()), { signal });
  const risk = el(
    "p",
    { class: "soft", hidden: true },
    "This browser may clear the matches if the device runs short of room, or after weeks with no visit. Installing the app makes that less likely, and a backup makes it harmless.",
  );
  navigator.storage?.persisted?.().then((isKept) => {
    risk.hidden = isKept;
  });
  const about = el(
    "p",
    { class: "soft" },
    `Your matches stay on this device, and nothing is sent anywhere. Version ${VERSION}. `,
    el("a", { href: "licences.txt", target: "_blank" }, "Licences"),
  );
  return { top, bottom: el("section", { class: "stack" }, el("h2", {}, "This app"), about, risk) };
}
