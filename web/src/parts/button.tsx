import type { ComponentChildren, TargetedTouchEvent } from "preact";
import { gestureOf, tapAt } from "../focus";
import { useSession } from "../session";
import type { Command, Control, Role, Tool } from "../types";
import { Icon, type IconName } from "./icon";

interface Props {
  command: Command | null;
  class?: string;
  label?: string;
  disabled?: boolean;
  isPressed?: boolean;
  /**
   * Whether the button acts as soon as the finger lifts. The browser's own click comes a frame
   * later.
   */
  isQuick?: boolean;
  children?: ComponentChildren;
}

export function Button({ command, label, isPressed, isQuick, ...rest }: Props) {
  const session = useSession();
  const lift = (event: TargetedTouchEvent<HTMLButtonElement>) => {
    const touch = event.changedTouches[0];
    // A touch that scrolled, or slid off the button, is no tap.
    if (!command || !event.cancelable || !touch) return;
    if (!event.currentTarget.contains(document.elementFromPoint(touch.clientX, touch.clientY)))
      return;
    event.preventDefault();
    session.press(command, tapAt(touch));
  };
  return (
    <button
      {...rest}
      aria-label={label}
      aria-pressed={isPressed}
      onClick={(event) => command && session.press(command, gestureOf(event))}
      onTouchEnd={isQuick ? lift : undefined}
    />
  );
}

/** A command that opens an address is a real link, so that it can be opened in another tab. */
export function Link({
  command,
  label,
  ...rest
}: Pick<Props, "class" | "label" | "children"> & { command: Command }) {
  const session = useSession();
  if (typeof command !== "object" || !("visit" in command))
    return <Button command={command} label={label} {...rest} />;
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    session.press(command, gestureOf(event));
  };
  return <a {...rest} href={`#${command.visit[1]}`} aria-label={label} onClick={follow} />;
}

type PlainRole = Extract<Role, string>;

const ICONS: Partial<Record<PlainRole, IconName>> = {
  back: "back",
  menu: "menu",
  help: "more",
  earlier: "back",
  later: "forward",
  cancel: "close",
};

/** A control of a header or of a card, which shows as an icon. */
export function IconButton({ control }: { control: Control }) {
  return (
    <Button
      class="bare"
      command={control.command}
      label={control.label}
      disabled={!control.isReady}
    >
      <Icon name={(typeof control.role === "string" && ICONS[control.role]) || "more"} />
    </Button>
  );
}

export function Buttons({ controls, isQuick }: { controls: Control[]; isQuick?: boolean }) {
  if (controls.length === 0) return null;
  return (
    <div class="actions">
      {controls.map(({ role, label, command, isReady }, place) => (
        <Button
          key={role === "main" || role === "erase" ? role : place}
          class={`${role === "main" || role === "erase" ? role : ""} ${isReady ? "" : "unready"}`}
          command={command}
          label={role === "erase" ? label : undefined}
          isQuick={isQuick}
        >
          {role === "erase" ? <Icon name="erase" /> : label}
        </Button>
      ))}
    </div>
  );
}

/** The controls that have one of `roles`, in that order. */
export function withRoles(controls: Control[], ...roles: PlainRole[]): Control[] {
  return roles.flatMap((role) => controls.filter((control) => control.role === role));
}

export function toolOf({ role }: Control): Tool | undefined {
  return typeof role === "string" ? undefined : role.tool;
}
