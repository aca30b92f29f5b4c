/** The module's own buttons that can stand in any window. */

/** @typedef {Record<string, (data: DOMStringMap, origin: Element) => unknown>} Handlers */

/** @type {Handlers} What `data-heatsink-do` can name, wherever it stands. */
export const sharedHandlers = {};
