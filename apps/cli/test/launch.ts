// Starts programs, and gathers what they print.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { THRIFTY_NODE } from "../../../scripts/thrifty-node.ts";

export const ROOT = join(import.meta.dirname, "../../..");
export const CLI = join(ROOT, "dist/cli.cjs");

// Reading extra certificates would double the time that Node takes to start, and nothing here uses TLS.
const { FORCE_COLOR: _colour, NODE_EXTRA_CA_CERTS: _certificates, ...INHERITED } = process.env;

/** `done` gives the exit status or the signal, and all the output. */
export function start(command, args, { env, input = "", ...options } = {}) {
  const child = spawn(command, args, { cwd: ROOT, ...options, env: { ...INHERITED, LC_ALL: "C", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  if (input !== null) child.stdin.on("error", () => {}).end(input);
  return { child, output, done: once(child, "close").then(([status, signal]) => ({ status, signal, ...output })) };
}

const END_MARK = "\u241e exit ";
const AT_END = new RegExp(`${END_MARK}(\\d+)\n$`);
let lasting = null;
let queue = Promise.resolve();

function startLasting(args, cwd) {
  const env = { KOSTKA_CLI: CLI, KOSTKA_END_MARK: END_MARK };
  const stdio = ["pipe", "pipe", "pipe", "ipc"];
  return start(process.execPath, [...THRIFTY_NODE, join(import.meta.dirname, "lasting-command.mjs"), ...args], {
    cwd,
    env,
    stdio,
  });
}

async function runNext(args, cwd) {
  if (lasting) lasting.child.send({ args, cwd });
  else lasting = startLasting(args, cwd);
  const { child, output, done } = lasting;
  const ended = ["stdout", "stderr"].map(async (name) => {
    while (!AT_END.test(output[name])) await once(child[name], "data");
    const { 1: status, index } = AT_END.exec(output[name]);
    const printed = output[name].slice(0, index);
    output[name] = "";
    return { status: Number(status), [name]: printed };
  });
  const died = done.then((result) => {
    lasting = null;
    return [result];
  });
  return Object.assign({}, ...(await Promise.race([Promise.all(ended), died])));
}

/** Runs the built command in a process that lasts, since most of a short command's time goes on warming up. */
export function runInLastingProcess(args, cwd = ROOT) {
  const result = queue.then(() => runNext(args, cwd));
  queue = result.catch(() => {});
  return result;
}
