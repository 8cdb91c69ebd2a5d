import { useLayoutEffect, useRef } from "preact/hooks";
import { gestureOf, moveFocus } from "../focus";
import { useSession } from "../session";
import type { Control, Dialog as Content, Screen } from "../types";
import { Blocks } from "./blocks";
import { Button, Buttons, toolOf, withRoles } from "./button";
import { Icon } from "./icon";

function ToolButton({ control }: { control: Control }) {
  const tool = toolOf(control);
  if (!tool) return null;
  return (
    <Button class="tool" command={control.command}>
      <Icon name={tool} />
      <span>{control.label}</span> {control.key && <kbd translate={false}>{control.key}</kbd>}
    </Button>
  );
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ screen, dialog }: { screen: Screen; dialog: Content }) {
  const session = useSession();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    moveFocus(() => {
      shown?.showModal();
      shown?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true });
    });
    // Closing returns the focus to the button that opened the dialog. The next Enter is not meant
    // for that button, so the focus moves to the main area.
    return () =>
      moveFocus(() => {
        shown?.close();
        document.querySelector("main")?.focus();
      });
  }, []);
  return (
    <dialog
      ref={element}
      aria-label={dialog.title}
      onCancel={() => session.input({ command: dialog.close })}
      onClick={(event) =>
        event.target === element.current && session.press(dialog.close, gestureOf(event))
      }
    >
      <div>
        <h2>{dialog.title}</h2>
        {dialog.controls.some(toolOf) && (
          <div class="tools">
            {dialog.controls.map((control) => (
              <ToolButton control={control} />
            ))}
          </div>
        )}
        <Blocks screen={screen} blocks={dialog.blocks} />
        <Buttons controls={withRoles(dialog.controls, "secondary", "main")} />
      </div>
    </dialog>
  );
}
