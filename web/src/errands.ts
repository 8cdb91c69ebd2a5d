// What the engine asks of the browser: sharing, and files.

import { hashOf } from "./trail";
import type { Input } from "./types";

/** Gives what to tell the engine, if the browser has not told the player itself. */
export async function share(text: string, address: string): Promise<Input | undefined> {
  // Without the query, which the sender's own link may have brought along.
  const message = `${text}\n${location.origin}${location.pathname}${hashOf(address)}`;
  try {
    if ("share" in navigator) return void (await navigator.share({ text: message }));
    await (navigator as Navigator).clipboard.writeText(message);
    return "copied";
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    return wasCancelled ? undefined : { notCopied: message };
  }
}

export function saveFile(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "mastermind-games.json" }).click();
}

/** A file that is larger than `mostBytes` is not read. */
export async function readFile(file: File, mostBytes: number): Promise<Input> {
  if (file.size > mostBytes) return { file: [file.size, ""] };
  // Unlike `File.text`, this follows a byte-order mark.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsText(file);
  });
  return { file: [file.size, text] };
}
