// What the subcommands of stackwell share.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Stop, dist } from "./shell.js";

export const TEXT = /** @type {const} */ ({ type: "string" });
export const FLAG = /** @type {const} */ ({ type: "boolean" });

/**
 * @template {NonNullable<import("node:util").ParseArgsConfig["options"]>} Options
 * @param {string} usage
 * @param {Options} options
 * @param {(values: ReturnType<typeof parseArgs<{ options: Options }>>["values"], words: string[], core: typeof import("../../www/entries/core.js")) => Promise<void>} work
 * @returns {(args: string[]) => Promise<void>}
 */
export const command = (usage, options, work) => async (args) => {
  if (args.includes("--help") || args.includes("-h")) return console.log(usage);
  try {
    const {
      values,
      positionals,
      tokens = [],
    } = parseArgs({ args, options, allowPositionals: true, tokens: true });
    const names = tokens.flatMap((token) =>
      token.kind === "option" && !options[token.name].multiple ? token.name : [],
    );
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    if (repeated) throw new Stop(`--${repeated} is given twice.`);
    await work(values, positionals, await import(pathToFileURL(path.join(dist, "core.js")).href));
  } catch (error) {
    const { syscall, code, message, path: file } = Object(error);
    if (syscall) throw new Stop(`Cannot use ${file} (${message}).`);
    throw String(code).startsWith("ERR_PARSE_ARGS") ? new Stop(`${message}\n${usage}`) : error;
  }
};
