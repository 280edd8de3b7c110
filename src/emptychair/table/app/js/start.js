/** How the app starts: it is downloaded once, and then the same page as the server's talks to a worker instead. */

/** @import {News} from "./versions.js" */

import { HOME_ADDONS, MATCH_ADDONS } from "../../static/js/addons.js";
import { useTransport } from "../../static/js/transport/api.js";
import { pause } from "../../static/js/widgets/dom.js";
import { device, keepStorage } from "./device.js";
import { sharing } from "./sharing.js";
import { inWords } from "./storage.js";
import { prepareToThink } from "./thinking.js";
import { exchange, startTable } from "./transport.js";
import { isBetweenMatches, versions } from "./versions.js";

/** In milliseconds. If a new version takes longer than this to step in, the old one starts meanwhile. */
const LONGEST_TAKE_OVER = 10_000;

const progress = /** @type {HTMLProgressElement} */ (document.querySelector(".waiting progress"));
const status = /** @type {HTMLElement} */ (document.querySelector(".waiting p"));

/** Why the app cannot run here, if it cannot. */
function obstacle() {
  if (!isSecureContext || location.protocol === "file:")
    return "Browsers run this app only from an address that starts with https://, or from localhost.";
  if (!(navigator.locks && "WebAssembly" in window && "DecompressionStream" in window))
    return "This browser is too old for Empty Chair, or has WebAssembly turned off. Update it, or try another.";
  try {
    localStorage.getItem("speed");
  } catch (error) {
    return inWords(error);
  }
}

/** @param {News} news */
function tell({ percent, fault, about }) {
  if (percent !== undefined) {
    progress.value = percent / 100;
    status.textContent = "Downloading the games. This is needed only once, and then they play with no connection.";
  } else if (fault === "DataError")
    status.textContent = `The host sent another ${about} than the app was built with. Trying again…`;
  else status.textContent = "The download was cut off. It carries on by itself when the connection is back.";
}

async function start() {
  await versions.install(tell);
  progress.removeAttribute("value");
  status.textContent = "Starting…";
  if (versions.hasNewer && isBetweenMatches()) await Promise.race([versions.takeUp(), pause(LONGEST_TAKE_OVER)]);
  startTable();
  useTransport(exchange);
  HOME_ADDONS.unshift(device);
  MATCH_ADDONS.push(sharing, (screen) => {
    keepStorage();
    if (screen.view.players.some((player) => player !== "you")) prepareToThink();
    return {};
  });
  await import("../../static/js/app.js");
}

const cannot = obstacle();
if (cannot) {
  progress.remove();
  Object.assign(status, { textContent: cannot, role: "alert", className: "error" });
} else await start();
