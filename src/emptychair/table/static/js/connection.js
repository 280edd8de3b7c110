/** Keeps one match's table up to date with the server, and sends its changes in order. */

/** @import {Frame, Table} from "./types.js" */

import { Refusal, read, request } from "./api.js";

export class Connection {
  /**
   * @param {Table} table
   * @param {(table: Table) => void} changed
   */
  constructor(table, changed) {
    this.table = table;
    this.changed = changed;
    this.path = `/api/matches/${table.id}`;
    /** @type {Promise<unknown>} A person's changes wait for each other, but never for an opponent that is thinking. */
    this.queue = Promise.resolve();
    /** The step from which this page last asked for an opponent's turn. */
    this.advancedFrom = -1;
  }

  /** @param {Table} table */
  accept(table) {
    if (table.step <= this.table.step) return false;
    this.table = table;
    this.changed(table);
    return true;
  }

  hasMovedOn() {
    return request("GET", this.path).then(
      (table) => this.accept(table),
      () => false,
    );
  }

  /**
   * @param {number} steps
   * @returns {Promise<Frame>}
   */
  async frameAt(steps) {
    return steps === this.table.length ? this.table : read(`${this.path}/history/${steps}`);
  }

  /**
   * Makes a change. If it is refused, the table is fetched again before the refusal is thrown.
   * @param {"actions" | "advance" | "undo" | "redo" | "fixes"} route
   * @param {object} body
   */
  send(route, body) {
    const sent = this.queue.then(() => this.post(route, body));
    if (route !== "advance") this.queue = sent.catch(() => {});
    return sent;
  }

  /**
   * @param {string} route
   * @param {object} body
   * @returns {Promise<void>}
   */
  async post(route, body) {
    const { step, can_undo, can_redo } = this.table;
    if ((route === "undo" && !can_undo) || (route === "redo" && !can_redo)) return;
    if (route === "advance") this.advancedFrom = step;
    try {
      this.accept(await request("POST", `${this.path}/${route}`, { ...body, step }));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 404) throw error;
      // A server that is stopping refuses the turn that it was thinking about, and then is gone.
      const gone = !(await this.refresh());
      const lost = !error.status || (gone && error.status === 503);
      const moved = this.table.step - step;
      // An undo that crosses with the turn that this page asked for still means the same decision.
      if (route === "undo" && !lost && moved === 1 && this.advancedFrom === step) return this.post(route, body);
      if (route === "advance" ? moved || lost : moved && lost) return;
      if (lost) throw new Refusal("The connection was lost before that was played. Please play it again.", 0);
      throw moved ? new Refusal("The match had moved on in another window, so nothing was played.", 409) : error;
    }
  }

  /** Fetches the table again, however long the server is away. Returns whether it answered at once. */
  async refresh() {
    const table = await request("GET", this.path).catch(() => null);
    this.accept(table ?? (await read(this.path)));
    return Boolean(table);
  }
}
