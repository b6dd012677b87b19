// How the simulations that a page runs unasked share the machine with it.

/** As often as figures can be read. */
export const REPORT_MS = 250;
/** An evening is played unasked, while the user types, so one core is left to the page. */
export const WORKERS = Math.min(8, Math.max(1, navigator.hardwareConcurrency - 1));
