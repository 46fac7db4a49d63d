// The types of "stackwell/figure", which exports no values.
import type { FigureOptions } from "./core.js";
import type { StackwellAttributes } from "./stackwell.js";

/** For a framework's own list of tags, such as JSX's. */
export interface FigureAttributes
  extends
    Omit<FigureOptions, "board" | "colors">,
    Pick<StackwellAttributes, "board" | "flips" | "rules" | "theme"> {
  /** Between the pages of a loop, in ms */
  delay?: number | string;
  /** Once it is built, offers its perfect clear with this pattern */
  clear?: string;
}
