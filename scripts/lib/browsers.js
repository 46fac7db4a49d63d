// Finds the browsers and servers that tests and benchmarks drive, installing Debian's where that is allowed.
import { existsSync } from "node:fs";
import { Stop, findOnPath, succeeds } from "./shell.js";

const isRoot = process.getuid?.() === 0;

/** @typedef {{ variable: string, names: string[], places?: string[], packages: string[] }} Program */

/** @satisfies {Record<string, Program>} */
const PROGRAMS = {
  chromium: {
    variable: "CHROMIUM",
    names: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    packages: ["chromium", "fonts-noto-cjk"],
  },
  // The same engine without the browser around it: it opens a profile several times as fast.
  shell: {
    variable: "CHROMIUM_SHELL",
    names: ["chromium-headless-shell", "chrome-headless-shell"],
    packages: ["chromium-headless-shell", "fonts-noto-cjk"],
  },
  chromedriver: { variable: "CHROMEDRIVER", names: ["chromedriver"], packages: ["chromium-driver"] },
  firefox: { variable: "FIREFOX", names: ["firefox-esr", "firefox"], packages: ["firefox-esr"] },
  webkitdriver: { variable: "WEBKITDRIVER", names: ["WebKitWebDriver"], packages: ["webkit2gtk-driver"] },
  hugo: { variable: "HUGO", names: ["hugo"], packages: ["hugo"] },
  redis: { variable: "REDIS_SERVER", names: ["redis-server"], packages: ["redis-server"] },
  xvfb: { variable: "XVFB", names: ["Xvfb"], packages: ["xvfb"] },
};

/** @param {Program} program */
function locate({ variable, names, places = [] }) {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Stop(`${variable} is set to ${chosen}, which does not exist.`);
  return chosen || [...names.map(findOnPath), ...places].find((file) => file && existsSync(file));
}

/** @param {Program} program */
function provide(program) {
  if (!locate(program) && isRoot && findOnPath("apt-get")) {
    succeeds("apt-get", ["update", "-qq"]);
    succeeds("apt-get", ["install", "-y", "-qq", ...program.packages], { DEBIAN_FRONTEND: "noninteractive" });
  }
  return locate(program);
}

/** @param {keyof typeof PROGRAMS} name @returns {string} the program's full path */
export function ensureProgram(name) {
  const program = PROGRAMS[name];
  const found = provide(program);
  if (found) return found;
  throw new Stop(
    `${program.names[0]} is missing. Install it (on Debian: sudo apt-get install ${program.packages.join(" ")}), ` +
      `or set ${program.variable} to its path.`,
  );
}

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The headless shell where there is one, and otherwise the whole browser. */
export const quickChromium = () => provide(PROGRAMS.shell) ?? ensureProgram("chromium");

export async function launchChromium(executablePath = ensureProgram("chromium")) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}
