// The types of "stackwell", which exports no values. tests/package/types.ts holds them to the source.
import type { Game, Mode, Spin, State } from "./core.js";

/** For a framework's own list of tags, such as JSX's. */
export interface StackwellAttributes {
  mode?: Mode | "daily";
  /** 0 to 2³² − 1 */
  seed?: number | string;
  /** Rows, top first, split by `/` or line ends */
  board?: string;
  /** The first pieces, the falling one included */
  queue?: string;
  /** The letter held at the start; "false" turns hold off */
  hold?: string;
  fumen?: string;
  /** The page of the fumen to begin on, from 1 */
  page?: number | string;
  goal?:
    | `lines-${number}`
    | `tspin-${"single" | "double" | "triple"}`
    | "tetris"
    | "perfect-clear"
    | "match"
    | "build";
  /** A replay, or a link to one */
  replay?: string;
  /** The address of a relay, for playing online */
  relay?: string;
  /** A drill's name, or a link to one */
  drill?: string;
  rules?: "modern" | "all-spin" | "retro" | "master";
  /** "false" turns 180° turns off */
  flips?: string;
  lang?: string;
  theme?: "auto" | "dark" | "light";
}

export interface LineClear {
  lines: number;
  spin: Spin;
  combo: number;
  backToBack: boolean;
  perfectClear: boolean;
  attack: number;
  points: number;
}

export interface StackwellEvents {
  start: CustomEvent<{ mode: Mode | "daily" }>;
  lineclear: CustomEvent<LineClear>;
  gameover: CustomEvent<State>;
  solved: CustomEvent<State>;
}

type EventMap = HTMLElementEventMap & StackwellEvents;

export interface StackwellGame extends HTMLElement {
  /** The current game. It stays readable after its end, until the next one starts. */
  readonly game: Game | null;
  /** Begins a game and takes the keyboard; resolves when the first piece is falling. */
  start(): Promise<void>;
  pause(): void;

  addEventListener<Type extends keyof EventMap>(
    type: Type,
    listener: (this: StackwellGame, event: EventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget["addEventListener"]>): void;
  removeEventListener<Type extends keyof EventMap>(
    type: Type,
    listener: (this: StackwellGame, event: EventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "stackwell-game": StackwellGame;
  }
}
