// Serves the built site from a subfolder, as a static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const DIST = join(import.meta.dirname, "../dist");
const FOLDER = "/games/mastermind/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export class Site {
  url = "";
  /** Stands between a file and its answer, to change, delay or refuse it. */
  alter: (name: string, body: Buffer) => Buffer | string | Promise<Buffer> = (_, body) => body;

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    if (!pathname.startsWith(FOLDER)) return void response.writeHead(404).end();
    const name = pathname.slice(FOLDER.length) || "index.html";
    const headers = {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "cache-control": "no-store",
    };
    readFile(join(DIST, name))
      .then((body) => this.alter(name, body))
      .then(
        (body) => response.writeHead(200, headers).end(body),
        () => response.writeHead(404).end(),
      );
  });

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
