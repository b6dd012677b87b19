// How simulations share the machine with the page.

/** As often as figures can be read. */
export const REPORT_MS = 250;
/** For what runs unasked, while the user types: one core is left to the page. */
export const WORKERS = Math.min(8, Math.max(1, navigator.hardwareConcurrency - 1));

/** Turns a job's progress into the share that is done, and passes it on a few times a second. */
export function reportingShare(report: (share: number) => void): (progress: { done: number; planned: number }) => void {
  let nextReport = 0;
  return ({ done, planned }) => {
    if (performance.now() < nextReport) return;
    report(done / planned);
    nextReport = performance.now() + REPORT_MS;
  };
}
