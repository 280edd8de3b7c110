/** Keeps one match's view up to date with the server, and sends its changes in order. */

/** @import {Frame, MatchView} from "../transport/types.js" */
/** @import {read, request} from "../transport/api.js" */

import { Refusal } from "../transport/api.js";

/** @typedef {"actions" | "advance" | "undo" | "redo" | "fixes"} Change */
/** @typedef {{read: typeof read, request: typeof request}} Server */

/** An undo would mark the match as assisted, and the person has not agreed to that. */
export class NeedsConsent extends Error {}

export class Connection {
  /**
   * @param {MatchView} view
   * @param {Server} server
   * @param {(view: MatchView) => void} changed
   */
  constructor(view, server, changed) {
    this.server = server;
    this.view = view;
    this.changed = changed;
    this.id = view.id;
    /** @type {Promise<unknown>} A person's changes wait for each other, but never for an opponent that is thinking. */
    this.queue = Promise.resolve();
    /** The step from which this page last asked for an opponent's turn. */
    this.advancedFrom = -1;
    /** Whether the match is deleted, or this device is no longer paired. */
    this.isShutOut = false;
  }

  /** @param {MatchView} view */
  accept(view) {
    if (view.step <= this.view.step) return false;
    this.view = view;
    this.changed(view);
    return true;
  }

  /** Whether there was a newer view to take. A server that is away has none. */
  async hasMovedOn() {
    const { id, server } = this;
    try {
      const { step } = await server.request("GET /api/matches/{id}/step", { id });
      return step > this.view.step && this.accept(await server.request("GET /api/matches/{id}", { id }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.isShutOut = [401, 403, 404].includes(error.status);
      return false;
    }
  }

  /** @param {number} before */
  async turnsBefore(before) {
    return (await this.server.read("GET /api/matches/{id}/log", { id: this.id, before })).log;
  }

  /**
   * @param {number} steps
   * @returns {Promise<Frame>}
   */
  async frameAt(steps) {
    return steps === this.view.length
      ? this.view
      : this.server.read("GET /api/matches/{id}/history/{steps}", { id: this.id, steps });
  }

  /**
   * Makes a change. If it is refused, the view is fetched again before the refusal is thrown.
   * @param {Change} route
   * @param {object} body
   * @param {boolean} agreed Whether an undo may mark the match as assisted.
   */
  send(route, body, agreed = false) {
    const sent = this.queue.then(() => this.post(route, body, agreed));
    if (route !== "advance") this.queue = sent.catch(() => {});
    return sent;
  }

  /**
   * @param {Change} route
   * @param {object} body
   * @param {boolean} agreed
   * @returns {Promise<void>}
   */
  async post(route, body, agreed) {
    const { step, can_undo, can_redo, undo_assists } = this.view;
    if ((route === "undo" && !can_undo) || (route === "redo" && !can_redo)) return;
    if (route === "undo" && undo_assists && !agreed) throw new NeedsConsent();
    if (route === "advance") this.advancedFrom = step;
    try {
      this.accept(await this.server.request(`POST /api/matches/{id}/${route}`, { id: this.id }, { ...body, step }));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 404) throw error;
      // A server that is stopping refuses the turn that it was thinking about, and then is gone.
      const gone = !(await this.refresh());
      const lost = !error.status || (gone && error.status === 503);
      const moved = this.view.step - step;
      // An undo that crosses with the turn that this page asked for still means the same decision.
      if (route === "undo" && !lost && moved === 1 && this.advancedFrom === step) return this.post(route, body, agreed);
      if (route === "advance" ? moved || lost : moved && lost) return;
      if (lost) throw new Refusal("The connection was lost before that was played. Please play it again.", 0);
      throw moved ? new Refusal("The match had moved on in another window, so nothing was played.", 409) : error;
    }
  }

  /** Fetches the view again, however long the server is away. Returns whether it answered at once. */
  async refresh() {
    const view = await this.server.request("GET /api/matches/{id}", { id: this.id }).catch(() => null);
    this.accept(view ?? (await this.server.read("GET /api/matches/{id}", { id: this.id })));
    return Boolean(view);
  }
}
