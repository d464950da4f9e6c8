/** The scripts hold no text of their own: Python sends it, in the reader's language. */

/** @typedef {Record<string, string>} Words one TOML file of texts, by key */

/**
 * A text with its `{gaps}` filled in.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
