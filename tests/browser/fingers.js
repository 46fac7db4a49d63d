// Real touch events, through the DevTools protocol. They carry their own stamps, so that a stroke's
// speed does not depend on how busy the machine is.

export const phone = (width = 390, height = 664) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  let stamp = 0;
  const send = (type, points, afterMs) => {
    stamp = afterMs === undefined ? Math.max(stamp, Date.now()) : stamp + afterMs;
    const touchPoints = points.map(({ x, y, id = 0 }) => ({ x, y, id }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: stamp / 1000 });
  };
  return {
    send,
    async tap(...points) {
      await send(
        "touchStart",
        points.map((point, id) => ({ ...point, id })),
      );
      await send("touchEnd", [], 30);
    },
    /** Each leg is [dx, dy, ms], or a function to wait for. */
    async stroke({ x, y }, ...legs) {
      await send("touchStart", [{ x, y }]);
      for (const leg of legs) {
        if (typeof leg === "function") await leg();
        else
          for (let part = 0; part < 4; part++)
            await send("touchMove", [{ x: (x += leg[0] / 4), y: (y += leg[1] / 4) }], leg[2] / 4);
      }
      await send("touchEnd", [], 8);
    },
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
