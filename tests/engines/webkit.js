// WebKitGTK, which has no headless mode, on a virtual display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { ensureProgram } from "../../scripts/lib/browsers.js";
import { until } from "./until.js";
import { openSession } from "./webdriver.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const children = [];
  const stop = () => children.forEach((child) => child.kill());
  function start(program, args, options) {
    children.unshift(spawn(ensureProgram(program), args, options));
    return children[0];
  }

  try {
    const screen = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"];
    const xvfb = start("xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
    let display = "";
    xvfb.stdout.on("data", (text) => (display += text));
    await until("Xvfb to start", () => display.endsWith("\n"));

    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${display.trim()}`, GDK_BACKEND: "x11", LANGUAGE: "en" };
    start("webkitdriver", [`--port=${port}`], { env, stdio: "ignore" });
    const address = `http://127.0.0.1:${port}`;
    await until("WebKitWebDriver to start", () => fetch(`${address}/status`).catch(() => false));

    const session = await openSession(address, {});
    return { ...session, close: () => session.close().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
