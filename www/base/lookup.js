/**
 * A table that any text can index. It has no prototype, so "constructor" finds nothing in it.
 * @template {object} Table
 * @param {Table} table
 * @returns {Table}
 */
export const lookup = (table) => Object.setPrototypeOf(table, null);
