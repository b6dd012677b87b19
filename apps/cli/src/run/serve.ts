import { existsSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { readNumber, refuse, text, within } from "@kostka/base";
import sirv from "sirv";
import { respond, type Session } from "../session.ts";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4266;

/** The page carries its own policy, for any static host. Workers and framing can be ruled only from here. */
const HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-cache",
};

/** An asset is named after its content, so the page and its workers need not each ask whether it has changed. */
function keepAssets(response: ServerResponse, path: string): void {
  if (path.startsWith("/assets/")) response.setHeader("Cache-Control", "max-age=31536000, immutable");
}

export async function runServe(flags: { port?: string }, session: Session): Promise<void> {
  const port = within({ path: ["port"] }, () =>
    readNumber(flags.port ?? (process.env.PORT || DEFAULT_PORT), { min: 0, max: 65_535, whole: true }),
  );
  const site = fileURLToPath(
    new URL(import.meta.url.endsWith(".ts") ? "../../../dashboard/dist" : "./web", import.meta.url),
  );
  if (!existsSync(site))
    throw refuse(
      "not-built",
      "The dashboard is not built. Run npm run build.",
      "Aplikace není sestavená. Spusťte npm run build.",
    );

  // In this mode sirv looks for each file when it is asked for, so a new build or a missing file does no harm.
  const serveFile = sirv(site, { dev: true, etag: true, setHeaders: keepAssets });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (request.method === "GET" || request.method === "HEAD") serveFile(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => {
      const cause =
        code === "EADDRINUSE"
          ? text("is taken", "je obsazený")
          : text(`cannot be used (${code})`, `nelze použít (${code})`);
      reject(
        refuse(
          "port",
          `Port ${port} ${cause.en}. Choose another with --port or PORT.`,
          `Port ${port} ${cause.cs}. Zvolte jiný přepínačem --port nebo proměnnou PORT.`,
        ),
      );
    });
    server.listen(port, LOOPBACK, resolve);
  });
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  respond(
    session,
    () => ({ url }),
    () =>
      text(`Kostka is at ${url}\nCtrl-C stops it.`, `Kostka běží na ${url}\nUkončíte ji klávesami Ctrl-C.`)[
        session.language
      ],
  );
}
