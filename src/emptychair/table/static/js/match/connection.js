/** Keeps one match's view up to date with the server, and sends its changes in order. */

/** @import {Frame, MatchView} from "../transport/types.js" */

import { Refusal, read, request } from "../transport/api.js";

/** @typedef {"actions" | "advance" | "undo" | "redo" | "fixes"} Change */

export class Connection {
  /**
   * @param {MatchView} view
   * @param {(table: MatchView) => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.changed = changed;
    this.id = view.id;
    /** @type {Promise<unknown>} A person's changes wait for each other, but never for an opponent that is thinking. */
    this.queue = Promise.resolve();
    /** The step from which this page last asked for an opponent's turn. */
    this.advancedFrom = -1;
  }

  /** @param {MatchView} view */
  accept(view) {
    if (view.step <= this.view.step) return false;
    this.view = view;
    this.changed(view);
    return true;
  }

  hasMovedOn() {
    return request("GET /api/matches/{id}", { id: this.id }).then(
      (view) => this.accept(view),
      () => false,
    );
  }

  /**
   * @param {number} steps
   * @returns {Promise<Frame>}
   */
  async frameAt(steps) {
    return steps === this.view.length
      ? this.view
      : read("GET /api/matches/{id}/history/{steps}", { id: this.id, steps });
  }

  /**
   * Makes a change. If it is refused, the view is fetched again before the refusal is thrown.
   * @param {Change} route
   * @param {object} body
   */
  send(route, body) {
    const sent = this.queue.then(() => this.post(route, body));
    if (route !== "advance") this.queue = sent.catch(() => {});
    return sent;
  }

  /**
   * @param {Change} route
   * @param {object} body
   * @returns {Promise<void>}
   */
  async post(route, body) {
    const { step, can_undo, can_redo } = this.view;
    if ((route === "undo" && !can_undo) || (route === "redo" && !can_redo)) return;
    if (route === "advance") this.advancedFrom = step;
    try {
      this.accept(await request(`POST /api/matches/{id}/${route}`, { id: this.id }, { ...body, step }));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 404) throw error;
      // A server that is stopping refuses the turn that it was thinking about, and then is gone.
      const gone = !(await this.refresh());
      const lost = !error.status || (gone && error.status === 503);
      const moved = this.view.step - step;
      // An undo that crosses with the turn that this page asked for still means the same decision.
      if (route === "undo" && !lost && moved === 1 && this.advancedFrom === step) return this.post(route, body);
      if (route === "advance" ? moved || lost : moved && lost) return;
      if (lost) throw new Refusal("The connection was lost before that was played. Please play it again.", 0);
      throw moved ? new Refusal("The match had moved on in another window, so nothing was played.", 409) : error;
    }
  }

  /** Fetches the view again, however long the server is away. Returns whether it answered at once. */
  async refresh() {
    const view = await request("GET /api/matches/{id}", { id: this.id }).catch(() => null);
    this.accept(view ?? (await read("GET /api/matches/{id}", { id: this.id })));
    return Boolean(view);
  }
}
