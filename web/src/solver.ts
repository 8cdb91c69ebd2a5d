// The page's side of the worker.

import type { Answer, Started } from "./worker";
// The worker's code is inlined in the page's. A separate file would be gone after an update in another
// tab, and it would still be needed, as each cancelled job takes a new worker.
import SolverWorker from "./worker?worker&inline";

/**
 * How long a worker may take to start, in milliseconds. Jobs need no such limit, as they can be cancelled.
 */
const LONGEST_START = 20_000;

export class Solver {
  private worker: Worker | undefined;
  private job: string | null = null;
  private isBusy = false;
  private startTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly tell: (answer: Answer) => void,
  ) {}

  /**
   * Makes `job` the only job that runs. A job that has failed is not tried again until `restart` is called.
   */
  want(job: string | null): void {
    if (job === this.job) return;
    this.job = job;
    this.restart();
  }

  /** Notes that the engine has the answer, so that asking for the same job again is new work. */
  handedOver(): void {
    if (!this.isBusy) this.job = null;
  }

  /** Starts the worker ahead of time. If that fails, the first job tries again and reports it. */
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
    // A busy worker reads no messages, so the only way to stop its job is to end the worker.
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
    const worker = new SolverWorker();
    this.startTimer = setTimeout(
      () => this.hear({ failure: "Its worker does not start." }),
      LONGEST_START,
    );
    worker.onmessage = ({ data }: MessageEvent<Answer | Started>) => {
      clearTimeout(this.startTimer);
      if (data !== "started") this.hear(data);
    };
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
    clearTimeout(this.startTimer);
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
