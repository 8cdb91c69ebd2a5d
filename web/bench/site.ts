// Serves the built site as a static host would: gzipped, and cacheable.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export async function serve(
  folder: string,
): Promise<{ url: string; bytes: number; close: () => void }> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  const files = new Map(
    names.map((name) => [`/${name}`, gzipSync(readFileSync(join(folder, name)))]),
  );
  const server = createServer(({ url = "/" }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const body = files.get(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    if (body)
      response
        .writeHead(200, {
          "content-type": type,
          "content-encoding": "gzip",
          "cache-control": "max-age=600",
        })
        .end(body);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    bytes: [...files.values()].reduce((sum, body) => sum + body.length, 0),
    close: () => server.close(),
  };
}
