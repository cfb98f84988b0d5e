// The handler for each kind of job. A new kind gets a file in this folder and a line here.

/** @type {Record<string, import('../outbox.mjs').Handler>} */
export const HANDLERS = {};
