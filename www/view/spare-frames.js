// On a slow phone, the frame that draws a clear has no time left. What can wait takes a later frame, one job each.

/** @type {(() => unknown)[]} */
const jobs = [];

function runNext() {
  if (jobs.length > 1) requestAnimationFrame(runNext);
  jobs.shift()?.();
}

/** @param {() => unknown} job */
export function inSpareFrame(job) {
  if (jobs.push(job) === 1) requestAnimationFrame(runNext);
}
