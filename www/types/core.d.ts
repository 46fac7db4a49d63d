// The types of "stackwell/core". tests/package/types.ts holds them to the source.
import type {
  Action,
  ClearOptions,
  ClearReport,
  CoverOptions,
  CoverReport,
  FigureOptions,
  Options,
  Page,
  ReplayBoard,
  SetupOptions,
  SetupReport,
  State,
  Verdict,
} from "../engine/types.js";

export type {
  Action,
  Cell,
  ClearOptions,
  ClearReport,
  CoverOptions,
  CoverReport,
  End,
  FigureOptions,
  Handling,
  LoadError,
  Mode,
  Options,
  Page,
  Placement,
  ReplayBoard,
  ReplayError,
  Rules,
  Spin,
  SetupOptions,
  SetupReport,
  State,
  Verdict,
} from "../engine/types.js";

/** Loads the engine, once however often it is called. After a `LoadError` it can be called again. */
export function init(): Promise<void>;

/** The pages of a fumen, or of an address that holds one. */
export function decodeFumen(text: string): Promise<Page[]>;

/** `v115@…`. Percent-encode it in a link, since it can contain `+`. */
export function encodeFumen(pages: readonly Partial<Page>[]): Promise<string>;

/** The SVG that `<stackwell-figure>` draws, as self-contained text. It needs no DOM. */
export function renderFigure(options: FigureOptions): Promise<string>;

/** How many of a pattern's queues can clear the board. In a browser it runs in a worker. */
export function solvePerfectClear(options: ClearOptions): Promise<ClearReport>;

/** Which of a pattern's queues can build coloured pictures, each and together. */
export function coverSetups(options: CoverOptions): Promise<CoverReport>;

/** The ways to fill a shape, ranked by their cover and then by their chance to clear. */
export function findSetups(options: SetupOptions): Promise<SetupReport>;

/** Each board's placements, from a replay of ours or the text of a TETR.IO file. */
export function readReplay(text: string): Promise<{ rounds: ReplayBoard[][] }>;

/** The coach's verdict on each placement, in order. In a browser it runs in a worker. */
export function reviewReplay(text: string, which?: { round?: number; player?: number }): Promise<Verdict[]>;

/** One game. Times are milliseconds since its first piece appeared. */
export class Game {
  constructor(options?: Options);
  /** A game that plays the recorded inputs as it is ticked. Takes a whole link too, and throws a `ReplayError`. */
  static fromReplay(text: string): Game;
  /** Advances to `time`, then presses or releases at once. */
  input(action: Action, pressed: boolean, time: number): void;
  tick(time: number): void;
  /** The packed field buffer: a view of wasm memory, valid until the next call into the engine. */
  field(): Uint8Array;
  state(): State;
  /** The game so far, as URL-safe text. */
  replay(): string;
  /** Gives the game's memory back. */
  free(): void;
}
