/** How far the person has read a match's instructions. The browser keeps it, so that none comes back as new. */

/** @import {Beside, Order} from "../transport/types.js" */

/**
 * @typedef {object} Place
 * @property {string} id The match's.
 * @property {number | null} length How many steps the match had when it was last shown.
 * @property {Order[][]} pages
 * @property {number} page Past the last, the instructions are put away.
 * @property {number} furthest
 * @property {{length: number, pages: Order[][]} | null} undone The undos since the last entry, and where they led.
 */

const KEY = "bookmarks";
const MOST_MATCHES = 20;

/** @returns {Place[]} */
function kept() {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]");
}

export class Bookmark {
  /** @param {string} id */
  constructor(id) {
    /** @type {Place} */
    this.place = { id, length: null, pages: [], page: 0, furthest: 0, undone: null };
  }

  /**
   * Takes up the match as it now stands.
   * @param {Beside} beside
   * @param {number} length
   */
  follow({ orders, since, take_back }, length) {
    const place = kept().find(({ id }) => id === this.place.id) ?? this.place;
    if (take_back.length && (place.length === null || length < place.length)) {
      place.undone = { length, pages: [...(place.undone?.pages ?? []), ...take_back] };
    } else if (place.undone && since >= place.undone.length && length > place.undone.length) {
      place.undone = null;
    }
    const { undone } = place;
    // What led up to an entry that is undone was carried out before that entry was made.
    const pages = undone ? [...undone.pages, ...orders.filter(([{ at }]) => at >= undone.length)] : orders;
    const firstNew = pages.findIndex((page, index) => JSON.stringify(page) !== JSON.stringify(place.pages[index]));
    if (firstNew >= 0 && place.furthest >= firstNew - 1) place.page = place.furthest = firstNew;
    this.place = Object.assign(place, { length, pages });
  }

  /** @param {number} page */
  turnTo(page) {
    Object.assign(this.place, { page, furthest: Math.max(page, this.place.furthest) });
    const others = kept().filter(({ id }) => id !== this.place.id);
    localStorage.setItem(KEY, JSON.stringify([this.place, ...others].slice(0, MOST_MATCHES)));
  }

  get pages() {
    return this.place.pages;
  }

  get page() {
    return this.place.page;
  }

  get hasBegun() {
    return this.place.furthest > 0;
  }

  get hasUnread() {
    return this.place.furthest < this.pages.length - 1;
  }

  get isTakingBack() {
    return this.page < (this.place.undone?.pages.length ?? 0);
  }
}
