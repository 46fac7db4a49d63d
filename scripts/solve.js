// stackwell solve: perfect-clear chances and solutions. See docs/solver.md.
import { existsSync, readFileSync } from "node:fs";
import { Stop } from "./lib/shell.js";
import { FLAG, TEXT, command } from "./lib/command.js";

const USAGE = `Usage: stackwell solve <board> --queue <pattern> [options]
Counts the queues that can make a perfect clear. The board is a fumen, rows split by /, or a file with either.
  -q, --queue <pattern>  such as 'T,*p4'; *p7 by default
  -l, --lines <1-6>      by default, the fewest that whole pieces can fill
  --no-hold
  --flips                counts 180° turns too
  --solutions            lists a small set that covers all, and the piece left over
  --json                 everything, for programs
  -h, --help, -v, --version`;

const OPTIONS = {
  ...{ queue: { ...TEXT, short: "q" }, lines: { ...TEXT, short: "l" }, board: TEXT },
  ...{ "no-hold": FLAG, flips: FLAG, solutions: FLAG, json: FLAG },
};
const MOST_FAILING = 20;

export const solve = command(
  USAGE,
  OPTIONS,
  async (values, [given = values.board, queue = values.queue ?? "*p7"], { solvePerfectClear }) => {
    if (given === undefined) throw new Stop(`Give a board.\n${USAGE}`);
    /** @type {import("../www/engine/types.js").ClearReport} */
    const report = await solvePerfectClear({
      board: !/^[./]*$/.test(given) && existsSync(given) ? readFileSync(given, "utf8") : given,
      queue,
      lines: values.lines === undefined ? undefined : Number(values.lines),
      hold: !values["no-hold"],
      flips: Boolean(values.flips),
      solutions: Boolean(values.solutions),
      onProgress: (share) => process.stderr.isTTY && process.stderr.write(`${Math.floor(share * 100)}%\r`),
    }).catch(({ message }) => {
      throw new Stop(message);
    });
    if (values.json) return console.log(JSON.stringify(report));

    const { total, solved, lines, failing, solutions = [], smallSet = [], leftover = {} } = report;
    const share = (/** @type {number} */ count) =>
      `${((100 * count) / total).toFixed(2)}% (${count}/${total})`;
    console.log(`${share(solved)} of queues clear ${lines} lines.`);
    if (failing.length > 0)
      console.log(
        `Failing: ${failing.slice(0, MOST_FAILING).join(" ")}${failing.length > MOST_FAILING ? " …" : ""}`,
      );
    for (const [letter, count] of Object.entries(leftover))
      if (count > 0) console.log(`Can leave ${letter}: ${share(count)}`);
    if (values.solutions)
      console.log(`Solutions: ${solutions.length}. These ${smallSet.length} cover all that can be solved.`);
    for (const { board, fumen, queues } of smallSet.map((index) => solutions[index]))
      console.log(`\n${board.join("\n")}\n${share(queues.length)} ${fumen}`);
  },
);
