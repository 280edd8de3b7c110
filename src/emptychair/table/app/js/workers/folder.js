/**
 * The home folder. Python works on a copy in memory, which each turn first brings up to date and then stores.
 *
 * The store's file is kept in blocks, and a turn writes only those that SQLite wrote to, so a move costs the same
 * however many matches there are. A lock gives the turn to one tab at a time.
 */

/** @import {Head} from "../storage.js" */
/** @import {Files, Transfer} from "./types.js" */
/** @typedef {{number: number, generation: number, bytes: Uint8Array}} Block */

import { inWords, markOf, resultOf, transaction } from "../storage.js";

export const HOME = "/matches";
const STORE = `${HOME}/matches.sqlite`;
const BLOCK = 16_384;
const BLOCKS_AT_ONCE = 512;

/**
 * @param {Head["files"]} these
 * @param {Head["files"]} those
 */
function areSame(these, those) {
  const paths = Object.keys({ ...these, ...those });
  return paths.every((path) => these[path] && those[path] && !indexedDB.cmp(these[path].buffer, those[path].buffer));
}

export class Folder {
  /**
   * @param {Files} files
   * @param {string} name Of the database and its lock.
   */
  constructor(files, name) {
    this.files = files;
    this.name = name;
    /** @type {Head | undefined} What the copy holds. */
    this.head = undefined;
    /** False while the copy may hold something that was not stored. */
    this.isSound = false;
    /** @type {Set<number>} */
    this.written = new Set();
    files.mkdirTree(HOME);
    // This stream is opened first, so what goes through it is not noted.
    this.stream = files.open(STORE, "w+");
    const { node } = this.stream;
    const plain = node.stream_ops;
    /** @type {Transfer} */
    const write = (stream, bytes, offset, length, at) => {
      for (let number = Math.floor(at / BLOCK); number * BLOCK < at + length; number++) this.written.add(number);
      return plain.write(stream, bytes, offset, length, at);
    };
    node.stream_ops = { ...plain, write };
  }

  /** The same until anything that is stored changes. */
  get mark() {
    return markOf(this.head);
  }

  /**
   * Returns nothing once what `work` wrote is on the disk, or else a sentence, and then none of it is.
   * @param {(afresh: boolean) => void} work Is told whether it must forget what it has read of the folder before.
   */
  async turn(work) {
    try {
      await navigator.locks.request(this.name, async () => {
        const afresh = await this.catchUp();
        work(afresh);
        await this.store();
        this.isSound = true;
      });
      return "";
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      return inWords(error);
    }
  }

  /** Takes in what other tabs have stored. Returns whether it had to read everything again. */
  catchUp() {
    const known = this.isSound ? this.head : undefined;
    this.isSound = false;
    return transaction(this.name, ["head", "blocks"], "read", async (heads, blocks) => {
      /** @type {Head | undefined} */
      const head = await resultOf(heads.get(0));
      if (known && markOf(head) === markOf(known)) return false;
      const afresh = !known || head?.id !== known.id;
      if (afresh) this.files.truncate(STORE, 0);
      this.files.truncate(STORE, head?.size ?? 0);
      /** @param {Block[]} found */
      const take = (found) => {
        for (const { number, bytes } of found) this.files.write(this.stream, bytes, 0, bytes.length, number * BLOCK);
      };
      if (afresh)
        for (let first = 0; first * BLOCK < (head?.size ?? 0); first += BLOCKS_AT_ONCE)
          take(await resultOf(blocks.getAll(IDBKeyRange.lowerBound(first), BLOCKS_AT_ONCE)));
      else take(await resultOf(blocks.index("generation").getAll(IDBKeyRange.lowerBound(known.generation, true))));
      this.files.truncate(STORE, head?.size ?? 0);
      for (const path of this.others()) this.files.unlink(path);
      for (const [path, bytes] of Object.entries(head?.files ?? {})) {
        this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.files.writeFile(path, bytes);
      }
      this.written.clear();
      this.head = head;
      return afresh;
    });
  }

  /**
   * Every file but the store.
   * @returns {string[]}
   */
  others(folder = HOME) {
    return this.files
      .readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.others(path) : path))
      .filter((path) => path !== STORE);
  }

  async store() {
    const files = Object.fromEntries(this.others().map((path) => [path, this.files.readFile(path)]));
    if (!this.written.size && areSame(files, this.head?.files ?? {})) return;
    const { id = crypto.randomUUID(), generation: last = 0 } = this.head ?? {};
    const [generation, size] = [last + 1, this.files.stat(STORE).size];
    const head = { id, generation, size, files };
    await transaction(this.name, ["head", "blocks"], "flush", async (heads, blocks) => {
      // The lock keeps other tabs out, but not a player who erases the site's data.
      if (markOf(await resultOf(heads.get(0))) !== this.mark) throw new DOMException("its data was just erased");
      for (const number of this.written) {
        const bytes = new Uint8Array(Math.max(Math.min(BLOCK, size - number * BLOCK), 0));
        this.files.read(this.stream, bytes, 0, bytes.length, number * BLOCK);
        blocks.put({ number, generation, bytes });
      }
      heads.put(head, 0);
    });
    this.written.clear();
    this.head = head;
  }
}
