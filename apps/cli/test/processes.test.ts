import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { CLI, folderWith, kostka, ROOT, start, startKostka } from "./kostka.ts";

const PATIENT = { timeout: 60_000 };

describe("serve", () => {
  let server = null;
  let url = null;
  beforeAll(async () => {
    server = startKostka("serve --json", { env: { PORT: "0" } });
    url = await vi.waitFor(() => new URL(JSON.parse(server.output.stdout).url), PATIENT);
  }, PATIENT.timeout);
  afterAll(() => server.child.kill());

  /** Unlike fetch, this sends the path as it is. */
  async function send(path, method = "GET") {
    const [response] = await once(request({ host: url.hostname, port: url.port, path, method }).end(), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  test("gives the dashboard on loopback, under a content security policy", async () => {
    const { status, headers, body } = await send("/");
    expect([url.hostname, status]).toEqual(["127.0.0.1", 200]);
    expect(body).toBe(readFileSync(join(ROOT, "dist/web/index.html"), "utf8"));
    expect(headers["content-security-policy"]).toContain("default-src 'self'");
  });

  test.each(["/../cli.cjs", "/%2e%2e/cli.cjs", "/..%5ccli.cjs", "/../../package.json", "/cli.cjs", "/%", "/%00"])(
    "gives nothing at %s",
    async (path) => {
      expect((await send(path)).status).toBe(404);
    },
  );

  test("takes no upload", async () => {
    expect((await send("/", "POST")).status).toBe(405);
  });

  test("names a port that is taken", async () => {
    const { status, stderr } = await kostka(`serve --port ${url.port}`);
    expect(status).toBe(2);
    expect(stderr).toContain(`Port ${url.port} is taken`);
  });

  test("ends on SIGINT", async () => {
    server.child.kill("SIGINT");
    expect(await server.done).toMatchObject({ signal: "SIGINT", stderr: "" });
  });
});

test("serve outlives a file that goes missing", async () => {
  const dist = join(folderWith(), "dist");
  cpSync(join(ROOT, "dist"), dist, { recursive: true });
  const { child, output } = start(process.execPath, [join(dist, "cli.cjs"), "serve", "--port", "0", "--json"]);
  onTestFinished(() => void child.kill());
  const url = await vi.waitFor(() => JSON.parse(output.stdout).url, PATIENT);
  rmSync(join(dist, "web/sw.js"));
  expect([(await fetch(`${url}sw.js`)).status, (await fetch(url)).status]).toEqual([404, 200]);
});

/** util-linux's `script` gives a command a terminal. */
const hasTerminal = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

test
  .skipIf(!hasTerminal)
  .each([
    "odds 1000k6",
    "odds 1000k6+b --vary b=1..9",
    ...["", " --levers"].map((it) => `play examples/hlidka-evening.yaml${it}`),
  ])("on a terminal a long %s shows progress, and Ctrl-C ends it", async (line) => {
  const command = `exec "${process.execPath}" "${CLI}" ${line} --trials 1e11 --workers 1`;
  const { child, output, done } = start("script", ["-qec", command, "/dev/null"], { input: null });
  onTestFinished(() => child.kill());
  await vi.waitFor(() => expect(output.stdout).toMatch(/Working .* 0 %/), PATIENT);
  child.stdin.write("\x03");
  const { status, stdout } = await done;
  expect(status).toBe(130);
  expect(stdout).not.toMatch(/Error|^\s+at /m);
});

test("a reader that leaves early causes no error", async () => {
  const { child, done } = startKostka("odds 100k100 --json");
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 0, stderr: "" });
});
