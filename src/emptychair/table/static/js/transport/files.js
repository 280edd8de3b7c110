/** The server's pictures and downloads. A plain `src` or `href` would not carry the device's secret. */

/** @import {Parts} from "./api.js" */
/** @import {FileRoute} from "./types.js" */

import { button, el } from "../widgets/dom.js";
import { readFile } from "./api.js";

/** How long a browser may take to start saving, as while it asks where to. */
const SAVING_TIME = 600_000;

/** @type {Map<string, Promise<string>>} */
const pictures = new Map();

/**
 * A game's cover. Each is fetched once, and one that fails stays blank until it is next asked for.
 * @param {string} name
 */
export function cover(name) {
  const image = el("img", { alt: "" });
  const address =
    pictures.get(name) ?? readFile("GET /api/games/{name}/cover", { name }).then((file) => URL.createObjectURL(file));
  pictures.set(name, address);
  address.then(
    (src) => image.setAttribute("src", src),
    () => pictures.delete(name),
  );
  return image;
}

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

/**
 * A button that saves a file. A fault is shown beside it, since a dialog would cover the page's own alert.
 * @param {string} label
 * @param {FileRoute} route
 * @param {Parts} parts
 */
export function downloadButton(label, route, parts) {
  const fault = el("p", { class: "error", role: "alert" });
  const control = button(label, async () => {
    fault.remove();
    try {
      saveFile(await readFile(route, parts));
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
      control.after(fault);
    }
  });
  return control;
}
