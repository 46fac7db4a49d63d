// The relay under measurement, apart from its load. Its rooms close sooner than usual, so that the run is short.
import { dist } from "../scripts/lib/shell.js";
import { serveWithRelay } from "../scripts/relay/index.js";

const { url, close } = await serveWithRelay(dist, { proxies: 1, limits: { idleMs: 25_000 } });
process.send?.(url);
process.on("disconnect", close);
process.on("message", (mustCollect) => {
  if (mustCollect) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const peak = process.resourceUsage().maxRSS * 1024;
  process.send?.({ ...process.memoryUsage(), peak, cpuMs: (user + system) / 1000 });
});
