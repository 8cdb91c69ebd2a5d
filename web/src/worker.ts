// The worker that runs the solver's jobs. The engine posts its progress as bare numbers.

import { initSync, warmUp, runJob } from "./wasm/engine";

/** The engine's module to start with, a job to run, or null to warm up before the first job. */
export type Request = WebAssembly.Module | string | null;
export type Answer = number | { done: string } | { failure: string };
export type Started = "started";

function start(module: WebAssembly.Module): void {
  initSync({ module });
  postMessage("started" satisfies Started);
}

onmessage = ({ data }: MessageEvent<Request>) => {
  try {
    if (typeof data === "string") postMessage({ done: runJob(data) } satisfies Answer);
    else if (data === null) warmUp();
    else start(data);
  } catch (error) {
    postMessage({
      failure: error instanceof Error ? error.message : String(error),
    } satisfies Answer);
  }
};
