// Drives Firefox, and WebKitGTK with Safari's engine, over the WebDriver protocol. Playwright can drive
// only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect } from "@playwright/test";

const ENTER = "\uE007";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The program that drives each browser. */
export const DRIVERS = { WebKit: "WebKitWebDriver", Firefox: "geckodriver" };

export class Browser {
  private session = "";

  private constructor(
    private readonly url: string,
    private readonly processGroup: number,
  ) {}

  static async start(program: string): Promise<Browser> {
    const port = await freePort();
    const driver = spawn("xvfb-run", ["-a", program, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      // WebKit's sandbox does not start inside a container. This browser opens only our own site.
      env: { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" },
    });
    await once(driver, "spawn");
    const browser = new Browser(`http://127.0.0.1:${port}`, driver.pid!);
    await expect(() => browser.call("/status"), `${program} starts`).toPass({
      timeout: 30_000,
    });
    const started = await browser.call<{ sessionId: string }>("/session", { capabilities: {} });
    browser.session = `/session/${started.sessionId}`;
    return browser;
  }

  stop(): void {
    process.kill(-this.processGroup);
  }

  async call<T>(path: string, body?: object): Promise<T> {
    const response = await fetch(this.url + this.session + path, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }

  evaluate<T>(expression: string): Promise<T> {
    return this.call("/execute/sync", { script: `return ${expression}`, args: [] });
  }

  async go(url: string): Promise<void> {
    await this.call("/url", { url });
  }

  async play(guess: string): Promise<void> {
    const actions = [...guess, ENTER].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await this.call("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** The board has this many rows, and there is no message about the storage. */
  async expectRows(count: number): Promise<void> {
    const board = `[
      document.querySelectorAll("main:not([inert] *) .played").length,
      document.querySelector("[role=alert]:not([inert] *)")?.textContent,
    ]`;
    await expect.poll(() => this.evaluate(board)).toEqual([count, ""]);
  }
}
