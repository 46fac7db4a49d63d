/**
 * Practice from a game's present position. Restarting returns to that position.
 * @param {import("../app.js").App} app
 * @param {import("../../engine/index.js").Game} game
 * @param {() => void} leave
 */
export function playFromHere(app, game, leave) {
  const { engine } = app;
  const branch = engine.branch(game);
  const opening = branch.replay();
  branch.free();
  app.enter({
    mode: "practice",
    open: () => app.launchAfresh(),
    newGame: () => engine.resumeGame(opening),
    leave,
    dispose() {},
  });
}
