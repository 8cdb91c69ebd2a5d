import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

const LONG_PRESS_MS = 450;
const DRAG_PIXELS = 10;
/** A click this soon after a pointer was lifted is only its echo. */
const ECHO_MS = 1000;

let liftedAt = -Infinity;

interface Press {
  x: number;
  y: number;
  timer: number;
  isDown: boolean;
  became: "tap" | "hold" | "drag";
}

interface Props {
  label: string;
  class: string;
  /** The place in the row that it stands for, which makes it a target for a drag. */
  place?: number;
  tap: () => void;
  /** A long press or a right click. */
  hold?: () => void;
  drop?: (place: number) => void;
  children: ComponentChildren;
}

/** A button whose peg can also be held down or dragged. */
export function Handle({ label, place, tap, hold, drop, children, ...rest }: Props) {
  const press = useRef<Press>({ x: 0, y: 0, timer: 0, isDown: false, became: "tap" }).current;
  const end = (button: HTMLElement) => {
    clearTimeout(press.timer);
    press.isDown = false;
    button.classList.remove("dragged");
  };
  const held = () => {
    if (press.became !== "tap") return;
    press.became = "hold";
    hold?.();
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
        if (hold) press.timer = window.setTimeout(held, LONG_PRESS_MS);
      }}
      onPointerMove={({ clientX, clientY, currentTarget }) => {
        const [x, y] = [clientX - press.x, clientY - press.y];
        if (!drop || !press.isDown || (press.became !== "drag" && Math.hypot(x, y) < DRAG_PIXELS))
          return;
        press.became = "drag";
        currentTarget.classList.add("dragged");
        currentTarget.style.setProperty("--drag", `${x}px ${y}px`);
      }}
      onPointerUp={({ clientX, clientY, currentTarget, timeStamp }) => {
        liftedAt = timeStamp;
        // The click would come later, and after a quick drag not at all.
        if (press.isDown && press.became === "tap") tap();
        end(currentTarget);
        if (press.became !== "drag") return;
        const target = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".handle");
        // A thumb that slips within the button still means a tap.
        if (target === currentTarget) tap();
        else if (target?.dataset.place) drop?.(Number(target.dataset.place));
      }}
      onPointerCancel={(event) => end(event.currentTarget)}
      // The menu key begins a press of its own.
      onKeyDown={() => (press.became = "tap")}
      onContextMenu={(event) => {
        event.preventDefault();
        held();
      }}
      // A key or a screen reader clicks with no pointer.
      onClick={(event) => (event.detail === 0 || event.timeStamp - liftedAt > ECHO_MS) && tap()}
    >
      {children}
    </button>
  );
}
