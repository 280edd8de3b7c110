/** Stands in for the server of a match, so that a match's own screen can play a lesson. */

/** @import {Server} from "../match/connection.js" */
/** @import {LessonView} from "../transport/types.js" */

import { request } from "../transport/api.js";
import { keepProgress, progressIn } from "./progress.js";

const VIEW = "POST /api/games/{name}/lessons/{lesson}";

export class Tutor {
  /**
   * Takes a lesson up where it was left. What no longer counts, since the lesson has changed, is dropped.
   * @param {string} name The game's.
   * @param {string} lesson
   */
  static async open(name, lesson) {
    const progress = progressIn(name);
    const played = progress.open === lesson ? progress.played : [];
    return new Tutor({ name, lesson }, played, {
      ...(await request(VIEW, { name, lesson }, { played })),
      objection: "",
    });
  }

  /**
   * @param {{name: string, lesson: string}} parts
   * @param {string[][]} played
   * @param {LessonView} view
   */
  constructor(parts, played, view) {
    this.parts = parts;
    this.played = played.slice(0, view.taken);
    this.view = view;
    const answer = this.answer.bind(this);
    this.server = /** @type {Server} */ ({ read: answer, request: answer });
  }

  /** @param {string[][]} played */
  async play(played) {
    const view = await request(VIEW, this.parts, { played });
    // A match's screen takes only a view with a later step, though this one may be of a move that was turned down.
    view.table.step = this.view.table.step + 1;
    this.view = view;
    this.played = played.slice(0, view.taken);
    keepProgress(this.parts.name, this.parts.lesson, this.played, view.asks === "nothing");
    return view.table;
  }

  /**
   * @param {string} route
   * @param {Record<string, string | number>} [parts]
   * @param {{action?: string, then?: string[]}} [body] With no action, it goes on from a step that is only read.
   * @returns {Promise<unknown>}
   */
  async answer(route, { steps } = {}, { action, then = [] } = {}) {
    const { played } = this;
    switch (route) {
      case "POST /api/matches/{id}/actions":
        return this.play([...played, action ? [action, ...then] : []]);
      case "POST /api/matches/{id}/undo":
        return this.play(played.slice(0, -1));
      case "GET /api/matches/{id}/history/{steps}":
        return request("POST /api/games/{name}/lessons/{lesson}/history/{steps}", { ...this.parts, steps }, { played });
      case "GET /api/matches/{id}":
        return this.view.table;
      default:
        throw new Error("That cannot be done in a lesson.");
    }
  }
}
