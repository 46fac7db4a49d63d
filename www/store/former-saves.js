// Reads saved games of version 1.

/** @param {import("./documents.js").Former} old @returns {[string, unknown][]} */
export function savesIn(old) {
  const savedAt = Date.now();
  const ended = [old["games-ended"]?.ids ?? []].flat().map((id) => [String(id), { isEnded: true, savedAt }]);
  const games = Object.keys(old)
    .filter((name) => /^game(-\d+)?$/.test(name))
    .map((name) => {
      // The first release wrote only the replay, and `parked`.
      const plain = { id: String(old[name].replay).slice(-6), stamp: "", savedAt, parked: false };
      const game = { ...plain, route: { name: "play", params: {} }, ...old[name], version: undefined };
      return [String(game.id), game];
    });
  return [...new Map(/** @type {[string, unknown][]} */ ([...ended, ...games]))];
}
