/**
 * The browser's database, in which the app keeps its home folder (docs/app.md).
 *
 * @typedef {object} Head
 * @property {string} id Chosen when the folder is first stored, so that one that was erased and begun again differs.
 * @property {number} generation Goes up with each change.
 * @property {number} size Of the store's SQLite file, whose contents are in `blocks`.
 * @property {Record<string, Uint8Array>} files Every other file, by its path.
 */

const FORMAT = 1;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
async function connect(name) {
  const request = indexedDB.open(name, FORMAT);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("head");
    request.result.createObjectStore("blocks", { keyPath: "number" }).createIndex("generation", "generation");
    request.result.createObjectStore("replies");
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Does something in one transaction, all of it or none, and waits until that is over.
 * @template Result
 * @param {string} name The database's.
 * @param {("head" | "blocks" | "replies")[]} tables
 * @param {"read" | "write" | "flush"} kind What is flushed is on the disk by then.
 * @param {(...tables: IDBObjectStore[]) => Result | Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function transaction(name, tables, kind, work) {
  const begin = async () => {
    connection ??= connect(name);
    try {
      const durability = kind === "flush" ? "strict" : "relaxed";
      return (await connection).transaction(tables, kind === "read" ? "readonly" : "readwrite", { durability });
    } catch (error) {
      connection = null;
      throw error;
    }
  };
  // A browser may close the connection of a page that was in the background.
  const begun = await begin().catch(begin);
  const over = new Promise((resolve, reject) => {
    begun.oncomplete = resolve;
    begun.onabort = () => reject(begun.error ?? new DOMException("The change was stopped.", "AbortError"));
  });
  const working = async () => {
    try {
      return await work(...tables.map((table) => begun.objectStore(table)));
    } catch (error) {
      if (!begun.error) begun.abort();
      throw begun.error ?? error;
    }
  };
  return (await Promise.all([working(), over]))[0];
}

/**
 * Names the stored folder as it stands; any change gives another mark.
 * @param {Head | undefined} head
 */
export function markOf(head) {
  return head ? `${head.id} ${head.generation}` : "";
}

/**
 * Why the storage failed, for the player.
 * @param {unknown} error
 */
export function inWords(error) {
  const { name, message } = /** @type {Error} */ (error);
  if (name === "QuotaExceededError")
    return "This device has no room left for Empty Chair, so nothing was changed. Free some space, and try again.";
  if (name === "VersionError") return "A newer Empty Chair has stored these matches. Reload this page to get it.";
  const cause = name === "SecurityError" ? "" : ` (${message.replace(/\.$/, "")})`;
  return (
    `This browser does not let Empty Chair store anything${cause}, so nothing was changed. Allow this site to keep ` +
    "data in the browser’s settings, or leave the private window, and reload the page."
  );
}
