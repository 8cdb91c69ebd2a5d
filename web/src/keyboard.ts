// Hands keys and pasted text to the engine, which knows what they mean.
// Function keys, shortcuts and Tab are the browser's own.

import { moveFocus } from "./focus";
import type { Session } from "./session";
import type { Key } from "./types";

/**
 * Pasted text is cut to this length. The engine refuses much shorter texts, so a cut text is never
 * accepted unnoticed.
 */
const LONGEST_PASTE = 200_000;

const NAMED_KEYS: Record<string, Key> = {
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  Delete: "delete",
  ArrowLeft: "arrowLeft",
  ArrowRight: "arrowRight",
  ArrowUp: "arrowUp",
  ArrowDown: "arrowDown",
  Home: "home",
  End: "end",
  PageUp: "pageUp",
  PageDown: "pageDown",
};

const SCROLL_KEYS: Key[] = ["arrowUp", "arrowDown", "home", "end", "pageUp", "pageDown"];

function keyOf({ key, ctrlKey, metaKey, altKey, isComposing }: KeyboardEvent): Key | undefined {
  if (ctrlKey || metaKey || altKey || isComposing) return undefined;
  return [...key].length === 1 ? { char: key } : NAMED_KEYS[key];
}

/** Whether the element in focus has a use of its own for the key. */
function isHandledByTarget(key: Key, target: Element): boolean {
  if (key === "escape") return false;
  const isSpace = typeof key === "object" && key.char === " ";
  if (target.matches(".panel, .rows") && (isSpace || SCROLL_KEYS.includes(key))) return true;
  if (target.closest("input")) return key !== "enter";
  if (target.closest("select, textarea")) return true;
  const presses = key === "enter" || isSpace;
  return presses && target.closest("button, a, summary") !== null;
}

export function listen(session: Session): void {
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const target = event.target as Element;
    if (key === "enter" && event.repeat) return event.preventDefault();
    if (!key || isHandledByTarget(key, target)) return;
    // A key acts on the peg that has the focus. Tabbing past a peg does not move the cursor for good.
    const place = target.closest<HTMLElement>(".place")?.dataset["place"];
    if (place !== undefined) session.input({ command: { moveTo: Number(place) } });
    if (!session.input({ key })) return;
    event.preventDefault();
    // The next Enter is meant for the row, and not for a button that was left in focus.
    if (target.closest(".table :is(main, header) :is(button, a, summary)")) {
      moveFocus(() => document.querySelector("main")?.focus());
    }
  });
  addEventListener("paste", (event) => {
    if ((event.target as Element).closest("input, textarea")) return;
    const text = event.clipboardData?.getData("text") ?? "";
    session.input({
      paste: [...text.slice(0, 2 * LONGEST_PASTE)].slice(0, LONGEST_PASTE).join(""),
    });
  });
}
