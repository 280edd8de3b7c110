/** The server's pictures and downloads. A plain `src` or `href` would not carry the device's secret. */

import { readFile } from "./api.js";
import { button, el } from "./dom.js";

/** How long a browser may take to start saving, as while it asks where to. */
const SAVING_TIME = 600_000;

/** @type {Map<string, Promise<string>>} */
const pictures = new Map();

/**
 * A decorative picture. Each is fetched once, and one that fails stays blank until it is next asked for.
 * @param {string} path
 */
export function picture(path) {
  const image = el("img", { alt: "" });
  const address = pictures.get(path) ?? readFile(path).then((file) => URL.createObjectURL(file));
  pictures.set(path, address);
  address.then(
    (src) => image.setAttribute("src", src),
    () => pictures.delete(path),
  );
  return image;
}

/**
 * A button that saves a file. A fault is shown beside it, since a dialog would cover the page's own alert.
 * @param {string} label
 * @param {string} path
 */
export function downloadButton(label, path) {
  const fault = el("p", { class: "error", role: "alert" });
  const control = button(label, async () => {
    fault.remove();
    try {
      const file = await readFile(path);
      const href = URL.createObjectURL(file);
      el("a", { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
      control.after(fault);
    }
  });
  return control;
}
