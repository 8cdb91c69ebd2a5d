// The page's side of the worker.

import type { Answer } from "./worker";

export class Solver {
  private worker: Worker | undefined;
  private job: string | null = null;
  private isBusy = false;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly tell: (answer: Answer) => void,
  ) {}

  /** Works on `job` and on nothing else. One that has failed is not tried again unasked. */
  want(job: string | null): void {
    if (job === this.job) return;
    this.job = job;
    this.restart();
  }

  /** Starts the worker ahead of its first job, which will report a failure to do so. */
  prepare(): void {
    if (this.worker || this.job !== null) return;
    try {
      this.worker = this.start();
      this.worker.postMessage(null);
    } catch {
      this.end();
    }
  }

  restart(): void {
    // A worker that is busy cannot be told anything.
    if (this.isBusy) this.end();
    if (this.job === null) return;
    try {
      this.worker ??= this.start();
      this.worker.postMessage(this.job);
      this.isBusy = true;
    } catch (error) {
      this.hear({ failure: String(error) });
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.hear(data);
    worker.onerror = () => this.hear({ failure: "Its worker has stopped." });
    worker.postMessage(this.module);
    return worker;
  }

  private hear(answer: Answer): void {
    if (typeof answer !== "number") this.isBusy = false;
    if (typeof answer !== "number" && "failure" in answer) this.end();
    if (this.job !== null) this.tell(answer);
  }

  private end(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
