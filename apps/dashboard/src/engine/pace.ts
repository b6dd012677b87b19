// How simulations share the machine with the page.

/** As often as figures can be read. */
const REPORT_MS = 250;
/** For what runs unasked, while the user types: one core is left to the page. */
export const WORKERS = Math.min(8, Math.max(1, navigator.hardwareConcurrency - 1));

/** Passes a job's progress on, but no more often than it can be read. */
export function paced<Progress>(report: (progress: Progress) => void, pauseMs = REPORT_MS): typeof report {
  let nextReport = 0;
  return (progress) => {
    if (performance.now() < nextReport) return;
    report(progress);
    nextReport = performance.now() + pauseMs;
  };
}

export function reportingShare(report: (share: number) => void): (progress: { done: number; planned: number }) => void {
  return paced(({ done, planned }) => report(done / planned));
}
