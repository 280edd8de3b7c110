/** What the build wrote into index.html. */

const facts = /** @type {HTMLElement} */ (document.querySelector("meta[name=emptychair-app]")).dataset;
const home = new URL("./", location.href);

export const VERSION = facts.version;
/** Of the database, the locks and the caches. An origin may serve the app at several paths, each with its own. */
export const NAME = `emptychair ${home.pathname}`;
export const ADDRESSES = { pyodide: `${home}${facts.pyodide}/`, pack: `${home}${facts.python}/emptychair.pack` };
