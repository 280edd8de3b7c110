/** How far the person has come in a game's lessons. It is remembered in this browser, apart from their matches. */

/**
 * @typedef {object} Progress
 * @property {string[]} finished The names of lessons.
 * @property {string} open The lesson that was left half done, if any.
 * @property {string[][]} played What was played in it.
 */

/**
 * @param {string} game
 * @returns {Progress}
 */
export function progressIn(game) {
  return { finished: [], open: "", played: [], ...JSON.parse(localStorage.getItem(`lessons-${game}`) ?? "{}") };
}

/**
 * @param {string} game
 * @param {string} lesson
 * @param {string[][]} played
 * @param {boolean} isFinished
 */
export function keepProgress(game, lesson, played, isFinished) {
  const { finished } = progressIn(game);
  const progress = isFinished ? { finished: [...new Set([...finished, lesson])] } : { finished, open: lesson, played };
  localStorage.setItem(`lessons-${game}`, JSON.stringify(progress));
}
