import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { gestureOf, tapAt } from "../focus";
import { useSession } from "../session";
import type { Command } from "../types";

const LONG_PRESS_MS = 450;
const DRAG_PIXELS = 10;
/** A click this soon after a pointer was lifted belongs to the same press, and is ignored. */
const LATE_CLICK_MS = 1000;

let liftedAt = -Infinity;

interface Press {
  x: number;
  y: number;
  timer: number;
  isDown: boolean;
  /**
   * What the press has turned into. A thumb that slips within the button still makes a tap or a
   * long press.
   */
  became: "tap" | "hold" | "drag";
}

interface Props {
  label: string;
  class: string;
  /**
   * The place in the row that the button stands for. A button with a place is a target for a drag.
   */
  place?: number;
  /** The color that can be dragged from the button. */
  color?: number;
  tap: Command;
  /** The command for a right click, and on a place of the row also for a long press. */
  hold?: Command;
  children: ComponentChildren;
}

function handleAt({ clientX, clientY }: PointerEvent): HTMLElement | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".handle") ?? undefined;
}

/** A button whose peg can also be held down or dragged. */
export function Handle({ label, place, color, tap, hold, children, ...rest }: Props) {
  const session = useSession();
  const press = useRef<Press>({ x: 0, y: 0, timer: 0, isDown: false, became: "tap" }).current;
  const end = (button: HTMLElement) => {
    clearTimeout(press.timer);
    press.isDown = false;
    button.classList.remove("dragged");
  };
  const held = () => {
    if (press.became !== "tap" || !hold) return;
    press.became = "hold";
    session.input({ command: hold });
  };
  return (
    <button
      class={`handle ${rest.class}`}
      aria-label={label}
      data-place={place}
      onPointerDown={(event) => {
        Object.assign(press, {
          x: event.clientX,
          y: event.clientY,
          isDown: event.button === 0,
          became: "tap",
        });
        if (!press.isDown) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        // A slow tap on a color places it, as a child's finger often rests there.
        if (place !== undefined) press.timer = window.setTimeout(held, LONG_PRESS_MS);
      }}
      onPointerMove={(event) => {
        if (!press.isDown || press.became === "hold") return;
        const x = event.clientX - press.x;
        const y = event.clientY - press.y;
        if (Math.hypot(x, y) < DRAG_PIXELS) return;
        if (handleAt(event) !== event.currentTarget) press.became = "drag";
        if (press.became !== "drag" || color === undefined) return;
        event.currentTarget.classList.add("dragged");
        event.currentTarget.style.setProperty("--drag", `${x}px ${y}px`);
      }}
      onPointerUp={(event) => {
        liftedAt = event.timeStamp;
        const wasDown = press.isDown;
        end(event.currentTarget);
        // A tap is handled here, as the click event comes later, and after a quick drag not at all.
        if (wasDown && press.became === "tap") session.press(tap, tapAt(event));
        if (!wasDown || press.became !== "drag" || color === undefined) return;
        const target = handleAt(event)?.dataset.place;
        if (target !== undefined) session.input({ command: { put: [color, Number(target)] } });
      }}
      onPointerCancel={(event) => end(event.currentTarget)}
      // The context-menu key starts a new press, so the state of the last one is reset.
      onKeyDown={() => (press.became = "tap")}
      onContextMenu={(event) => {
        event.preventDefault();
        // A phone also sends this event while a finger rests on the button.
        if (place !== undefined || !press.isDown) held();
      }}
      // A key or a screen reader sends a click without any pointer events.
      onClick={(event) => {
        if (event.detail === 0 || event.timeStamp - liftedAt > LATE_CLICK_MS)
          session.press(tap, gestureOf(event));
      }}
    >
      {children}
    </button>
  );
}
