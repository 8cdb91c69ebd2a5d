// Who has put the focus where it is. A second Enter is a slip, unless the player has aimed it.

import type { Gesture } from "./types";

let isAppMoving = false;
let hasPlayerMoved = false;

addEventListener("focusin", () => (hasPlayerMoved = !isAppMoving));

/** For everything with which the app itself moves the focus. */
export function moveFocus(move: () => void): void {
  isAppMoving = true;
  move();
  isAppMoving = false;
}

export function gestureOf(click: MouseEvent): Gesture {
  if (click.detail > 0) return tapAt(click);
  const gesture: Gesture = hasPlayerMoved ? "aimed" : { key: "enter" };
  hasPlayerMoved = false;
  return gesture;
}

export function tapAt(point: { clientX: number; clientY: number }): Gesture {
  return { tap: [Math.round(point.clientX), Math.round(point.clientY)] };
}
