// Tracks whether the player or the app last moved the focus. A second Enter counts as accidental,
// unless the player has moved the focus to the button first.

import type { Gesture } from "./types";

let isAppMoving = false;
let hasPlayerMoved = false;

addEventListener("focusin", () => (hasPlayerMoved = !isAppMoving));

/** Runs `move`, and records that any change of focus in it was made by the app. */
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
