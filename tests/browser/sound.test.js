import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { buttonNamed, frames, newContext, openPage, pass, press, running } from "./harness.js";

let sources;
before(async () => (sources = await serve(path.join(root, "www"))));
after(() => sources.close());

/** Renders offline what Sound plays for each script: a list of [seconds, method, argument]. */
async function render(t, scripts, { seconds = 1.5, ...settings } = {}) {
  const page = await (await newContext(t)).newPage();
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${sources.url}blank`);
  const values = { effectsVolume: 100, musicVolume: 100, ...settings };
  return page.evaluate(
    async ([scripts, seconds, values]) => {
      const { Sound } = await import("/view/sound.js");
      const { CUES } = await import("/view/cues.js");
      const results = [];
      const renderings = [];
      const { startRendering } = OfflineAudioContext.prototype;
      OfflineAudioContext.prototype.startRendering = function () {
        renderings.push(startRendering.call(this));
        return renderings.at(-1);
      };
      for (const script of scripts) {
        const context = new OfflineAudioContext(1, seconds * 44100, 44100);
        Object.defineProperty(context, "state", { value: "running" });
        window.AudioContext = function () {
          return context;
        };
        let recordings = 0;
        context.createBufferSource = () => (recordings++, new AudioBufferSourceNode(context));
        const sound = new Sound({ values });
        renderings.length = 0;
        sound.wake();
        for (const time of new Set(script.map(([time]) => time))) {
          context.suspend(time).then(async () => {
            if (time > 0 && !values.music)
              while (renderings.length < Object.keys(CUES).length) await new Promise(requestAnimationFrame);
            await Promise.all(renderings);
            for (const [at, method, argument] of script) if (at === time) sound[method](argument);
            if (values.music) await import("/view/music.js");
            setTimeout(() => context.resume());
          });
        }
        const samples = (await startRendering.call(context)).getChannelData(0);
        context.close = async () => {};
        sound.dispose();
        results.push({
          recordings,
          peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
          energy: samples.reduce((sum, sample) => sum + sample * sample, 0).toFixed(3),
        });
      }
      return results;
    },
    [scripts, seconds, values],
  );
}

const lock = (details) => ({ type: "lock", lines: 0, spin: "none", combo: 0, ...details });
const plain = (...types) => types.map((type) => ({ type }));
const atOnce = (...events) => events.map((event) => [0, "handle", event]);

test("every cue is audible and unlike the others", async (t) => {
  const events = [
    ...plain("move", "turn", "hold", "hardDrop", "levelUp", "end"),
    ...[0, 1, 2, 3, 4].map((lines) => lock({ lines })),
    ...["mini", "full"].map((spin) => lock({ lines: 1, spin })),
    ...[1, 2, 3].map((combo) => lock({ lines: 1, combo })),
    lock({ lines: 4, perfectClear: true }),
  ];
  const named = ["danger", "count", "go", "win"].map((name) => [[0, "cue", name]]);
  const sounds = await render(t, [...events.map((event) => atOnce(event)), ...named]);
  for (const { peak } of sounds) assert.ok(peak > 0.03, `peak ${peak}`);
  assert.equal(new Set(sounds.map(({ energy }) => energy)).size, sounds.length);
});

test("a slide to the wall is one tick", async (t) => {
  const [one, nine] = await render(t, [atOnce(...plain("move")), atOnce(...plain(...Array(9).fill("move")))]);
  assert.equal(nine.energy, one.energy);
});

test("a cue's recording sounds as it did live", async (t) => {
  const quad = lock({ lines: 4 });
  const [once, again] = await render(t, [atOnce(quad), [...atOnce(quad), [1, "handle", quad]]], {
    seconds: 2,
  });
  assert.deepEqual([once.recordings, again.recordings], [0, 1]);
  assert.ok(Math.abs(again.energy / once.energy - 2) < 0.02);
});

test("the busiest moment does not clip at full volume, with the music", async (t) => {
  const best = lock({ lines: 4, spin: "full", combo: 30, perfectClear: true });
  const events = [...plain("hold", "move", "turn", "hardDrop", "levelUp"), best];
  const music = Array.from({ length: 180 }, (_, step) => [step / 5, "setPlaying", true]);
  const burst = [1, 1.2, 1.4].flatMap((time) => events.map((event) => [time, "handle", event]));
  const [alone, all] = await render(t, [music, [...music, ...burst]], { seconds: 36, music: true });
  t.diagnostic(`peaks: music ${alone.peak}, everything ${all.peak}`);
  assert.ok(alone.peak > 0.1 && all.peak > alone.peak && all.peak < 1);
});

/** As an init script, keeps the page's audio contexts and counts their notes. */
function watchAudio() {
  Object.assign(window, { contexts: [], notes: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  }
}

async function play(t, settings) {
  const page = await openPage(t, {
    init: watchAudio,
    clock: true,
    settings: { mode: "practice", ...settings },
  });
  assert.equal(await page.evaluate(() => window.contexts.length), 0);
  await page.locator(".screen .primary").click();
  await running(page);
  await press(page, "ArrowLeft");
  return page;
}

const audioRuns = (page) => page.waitForFunction(() => window.contexts[0]?.state === "running");
const notes = (page) => page.evaluate(() => window.notes);
const hasFetchedMusic = async (page) =>
  (await page.requests()).some((each) => each.url().includes("/music-"));

test("a key revives suspended audio, and the music is not fetched while it is off", async (t) => {
  const page = await play(t);
  await audioRuns(page);
  await page.evaluate(() => window.contexts[0].suspend());
  await press(page, "ArrowRight");
  await audioRuns(page);
  const before = await notes(page);
  await press(page, "Space");
  await page.waitForFunction((count) => window.notes > count, before);
  assert.equal(await hasFetchedMusic(page), false);
});

test("a muted game makes no audio context", async (t) => {
  const page = await play(t, { muted: true, music: true });
  await press(page, "Space");
  await frames(page);
  assert.equal(await page.evaluate(() => window.contexts.length), 0);
});

test("the music plays during a game and stops in a pause", async (t) => {
  const page = await play(t, { music: true, effectsVolume: 0 });
  await page.waitForFunction(() => window.notes > 4);
  assert.equal(await hasFetchedMusic(page), true);
  await press(page, "Escape");
  await buttonNamed(page, "Resume").waitFor();
  const before = await notes(page);
  await pass(page, 700);
  assert.equal(await notes(page), before);
});
