/**
 * Keeps what is on show (a result, a pause, the records) for the viewer to come back to. Only the first
 * is kept, so however the player wanders between viewer, races and practice, Back leads out.
 * @param {import("../app.js").App} app
 */
export function setAside(app) {
  const { match, activity, phase } = app;
  if (app.aside || (activity && !activity.setHidden)) return;
  const reopenScreens = app.screens.keep();
  activity?.setHidden?.(true);
  app.stage.release();
  app.match = app.activity = undefined;
  app.aside = {
    restore() {
      app.clear();
      Object.assign(app, { match, activity, aside: undefined });
      activity?.setHidden?.(false);
      app.setPhase(phase);
      app.dress();
      reopenScreens();
    },
    dispose() {
      match?.dispose();
      activity?.dispose();
    },
  };
}
