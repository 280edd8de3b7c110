/** Entries that stay in this browser, so that they outlast a reload. */

/** @param {string} key */
export function memory(key) {
  return {
    /** @returns {Record<string, unknown>} */
    read() {
      try {
        return { ...JSON.parse(localStorage[key] ?? "{}") };
      } catch {
        return {};
      }
    },
    /** @param {Record<string, unknown>} values */
    write(values) {
      localStorage[key] = JSON.stringify(values);
    },
  };
}
