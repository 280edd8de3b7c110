/** Turns what a reader types into patterns that find it however it is spelt, in the singular or the plural. */

/** @type {[RegExp, string][]} Where American and British spelling differ, and what does for both. */
const SPELLINGS = [
  [/(?<=..)en[cs]e$/, "en[cs]e"],
  [/(?<=(?:col|harb|neighb|fav|lab|hon|arm|behavi))ou?r/, "ou?r"],
  [/(?<=...)i[sz](?=e|ing|ation)/, "i[sz]"],
  [/(?<=cent)(?:er|re)/, "(?:er|re)"],
  [/^gr[ae]y/, "gr[ae]y"],
  [/(?<=travel)l?(?=er|ed|ing)/, "l?"],
  [/(?<=[^aeiou])y$/, "(?:y|ie)"],
  [/^(?:die|dice)$/, "dic?e"],
  [/^tiebreak.*/, "tie-?break"],
];

/**
 * The form in which text is searched. It keeps the length, so that a match can be marked.
 * @param {string} text
 */
export function plain(text) {
  const letter = (/** @type {string} */ accented) => accented.normalize("NFD")[0];
  return text.replace(/[‘’]/g, "'").replace(/[–—−]/g, "-").replace(/[À-ž]/g, letter).toLowerCase();
}

/** @param {string} word */
function singular(word) {
  return word
    .replace(/'s$/, "")
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=ss|x|ch|sh|go|nus)es$/, "")
    .replace(/(?<=.[^su])s$/, "");
}

/** @param {string} text */
function wordsOf(text) {
  const joined = plain(text).replace(/tie[ -]break/g, "tiebreak");
  return (joined.match(/[\p{L}\p{N}]+(?:'s)?/gu) ?? []).map(singular);
}

/**
 * Words that follow one another. Each may go on, so that "build" finds "building", unless it is a number.
 * @param {string[]} words
 */
function phrase(words) {
  const spelt = (/** @type {string} */ word) =>
    SPELLINGS.reduce((pattern, [differs, either]) => pattern.replace(differs, either), word);
  const patterns = words.map((word) => (/\d$/.test(word) ? `${word}(?!\\d)` : `${spelt(word)}[\\p{L}']*`));
  return patterns.join("[^\\p{L}\\p{N}]+");
}

/**
 * A pattern for each word, and for each phrase in quotes or id of a rule.
 * @param {string} query
 * @param {{theirs: string[], ours: string[]}[]} synonyms
 */
export function patternsFor(query, synonyms) {
  const ours = new Map(synonyms.flatMap((row) => row.theirs.map((term) => [wordsOf(term).join(" "), row.ours])));
  /**
   * The ways to say these words, one after another: as typed, or with ours in place of theirs.
   * @param {string[]} words
   * @returns {string[]} A pattern for each term.
   */
  const terms = (words) => {
    if (!words.length) return [];
    const length = words.findLastIndex((_, last) => ours.has(words.slice(0, last + 1).join(" "))) + 1 || 1;
    const typed = words.slice(0, length);
    const ways = [typed, ...(ours.get(typed.join(" ")) ?? []).map(wordsOf)];
    return [`(?:${ways.map(phrase).join("|")})`, ...terms(words.slice(length))];
  };
  const parts = query
    .slice(0, 200)
    .replace(/[“”„«»]|(?<!\S)['‘]|['’](?!\S)(?<=(?:^|\s)['‘].*)/g, '"')
    .replace(/"[^"]*"?|(\S+-\d\S*)/g, (whole, id) => (id ? `"${id}"` : whole))
    .split('"');
  return parts
    .flatMap((part, index) => (index % 2 ? terms(wordsOf(part)).join("[^\\p{L}\\p{N}]+") : terms(wordsOf(part))))
    .filter(Boolean)
    .map((pattern) => new RegExp(`(?<![\\p{L}\\p{N}])${pattern}`, "gu"));
}
