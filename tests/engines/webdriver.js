// The smoke test's driver interface, over plain W3C WebDriver.

/** WebDriver names the keys that type nothing by private-use characters. */
const KEYS = {
  Enter: "\uE006",
  Escape: "\uE00C",
  Space: " ",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

export async function openSession(address, capabilities) {
  async function send(method, route, body) {
    const response = await fetch(address + route, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${route}: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const session = `/session/${sessionId}`;
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (work, ...args) =>
      send("POST", `${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      return send("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session),
  };
}
