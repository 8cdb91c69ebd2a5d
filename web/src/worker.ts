// Does the solver's work. The engine posts its progress as bare numbers.

import { initSync, runJob } from "./wasm/engine";

export type Request = WebAssembly.Module | string;
export type Answer = number | { done: string } | { failure: string };

onmessage = ({ data }: MessageEvent<Request>) => {
  try {
    if (typeof data === "string") postMessage({ done: runJob(data) } satisfies Answer);
    else initSync({ module: data });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) } satisfies Answer);
  }
};
