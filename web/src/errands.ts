// What the engine asks of the browser: sharing, files, and scrolling.

import { hashOf } from "./trail";
import type { ExportFile, Input } from "./types";

const OPENING_BYTES = 1024;

const wasCancelled = (error: unknown) =>
  error instanceof DOMException && error.name === "AbortError";

/**
 * Shares or copies a link. Returns the input that tells the engine the outcome, or nothing if the
 * browser's share sheet has dealt with the player itself.
 */
export async function share(text: string, address: string): Promise<Input | undefined> {
  // The query is left out, as the sender's own link may have brought one along.
  const message = `${text}\n${location.origin}${location.pathname}${hashOf(address)}`;
  try {
    if ("share" in navigator) return void (await navigator.share({ text: message }));
    await (navigator as Navigator).clipboard.writeText(message);
    return "copied";
  } catch (error) {
    return wasCancelled(error) ? undefined : { notCopied: message };
  }
}

/** Scrolls the board by a number of rows or, if the whole board is in sight, the notes beside it. */
export function scrollBoard(rows: number): void {
  const boxes = [...document.querySelectorAll(".rows, .panel")];
  const rowHeight = document.querySelector<HTMLElement>(".rows > .row")?.offsetHeight ?? 0;
  boxes.find((box) => box.scrollHeight > box.clientHeight + 2)?.scrollBy(0, rows * rowHeight);
}

export function saveFile({ name, text }: ExportFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Chrome shares no JSON files, so an export goes to the share sheet as plain text. */
function shareable(name: string, text: string): ShareData {
  return { files: [new File([text], name.replace(/\.json$/, ".txt"), { type: "text/plain" })] };
}

export function canShareFile(): boolean {
  return "canShare" in navigator && navigator.canShare(shareable("games.json", ""));
}

/** Shares an export. Returns whether the share sheet opened, even if the player then closed it. */
export function shareFile({ name, text }: ExportFile): Promise<boolean> {
  return navigator.share(shareable(name, text)).then(() => true, wasCancelled);
}

/** Copies `text`, and returns whether it is now on the clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Reads a file for import. Reading stops early if the file is larger than `mostBytes` or does not begin
 * as JSON, since a video picked by mistake could use up a phone's memory. The engine then says why the
 * file is refused.
 */
export async function readFile(file: Blob, mostBytes: number): Promise<Input> {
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
