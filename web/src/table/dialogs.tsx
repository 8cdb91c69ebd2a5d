import { Dialog } from "../parts/dialog";
import type { Scene } from "../types";
import type { Controls } from "./controls";
import { keyName } from "./keyboard";

function Tools({ scene, controls }: { scene: Scene; controls: Controls }) {
  const tool = (label: string, key: string, use: () => void) => (
    <button class="tool" onClick={use}>
      {label} {key && <kbd>{keyName(scene, key)}</kbd>}
    </button>
  );
  const canEdit = scene.draft !== null && scene.hasPalette;
  return (
    <>
      {canEdit &&
        tool("Cross out a color", "x", () => controls.set({ dialog: undefined, isCrossing: true }))}
      {scene.buttons
        .filter((button) => button.role === "far")
        .map((button) => tool(button.label, button.key, () => controls.press(button)))}
      {tool("How to play", "", () => controls.showRules(true))}
      {canEdit && (
        <p class="quiet">
          Tap or drag a color to place it. Tap a peg to change it. Press long on a peg to hold it
          for the next row, or on a color to cross it out. On a keyboard, type the pegs and press
          Enter.
        </p>
      )}
      <button onClick={() => controls.set({ dialog: undefined })}>Close</button>
    </>
  );
}

export function Dialogs({ scene, controls }: { scene: Scene; controls: Controls }) {
  const { dialog } = controls.ui;
  const close = () => controls.ui.dialog === dialog && controls.set({ dialog: undefined });
  if (dialog === undefined) return null;
  if (dialog === "tools") {
    return (
      <Dialog key="tools" title="Tools" close={close}>
        <Tools scene={scene} controls={controls} />
      </Dialog>
    );
  }
  return (
    <Dialog key="question" title={dialog.question ?? ""} close={close}>
      <p class="actions">
        <button class="wide" onClick={close}>
          Play on
        </button>
        <button class="main" onClick={() => controls.press(dialog)}>
          {dialog.label}
        </button>
      </p>
    </Dialog>
  );
}
