/** The person's name. Each browser keeps its own, so friends who share a table keep theirs apart. */

const KEY = "name";

export function ownName() {
  return localStorage.getItem(KEY) ?? "";
}

/** @param {string} name */
export function keepName(name) {
  localStorage.setItem(KEY, name.trim());
}
