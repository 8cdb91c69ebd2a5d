// What the engine asks of the browser: sharing, and files.

import { hashOf } from "./trail";
import type { ExportFile, Input } from "./types";

const OPENING_BYTES = 1024;

/** Gives what to tell the engine, if the browser has not told the player itself. */
export async function share(text: string, address: string): Promise<Input | undefined> {
  // The query is left out, as the sender's own link may have brought one along.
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

export function saveFile({ name, text }: ExportFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * A file that is larger than `mostBytes` or does not begin as JSON is not read on, since a video
 * that was picked by mistake could use up a phone's memory. The engine then says why it is refused.
 */
export async function readFile(file: File, mostBytes: number): Promise<Input> {
  const opening = await textOf(file.slice(0, OPENING_BYTES));
  const mayBeOurs = file.size <= mostBytes && /^\s*(\{|$)/.test(opening);
  return { file: [file.size, mayBeOurs ? await textOf(file) : ""] };
}

function textOf(file: Blob): Promise<string> {
  // Unlike `File.text`, a `FileReader` follows a byte-order mark.
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsText(file);
  });
}
