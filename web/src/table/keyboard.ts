// The keys of the terminal's board. Tab is left to move the focus.

import type { Act, Scene } from "../types";
import type { Controls } from "./controls";

const LONGEST_PASTE = 1000;

/** For where a color has the letter. */
const STAND_INS: Record<string, string> = { F2: "d", F3: "f", F4: "x", F5: "h", F6: "u", F7: "e" };

const ROW_KEYS: Record<string, Act> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: { turn: -1 },
  ArrowDown: { turn: 1 },
  Home: { moveTo: 0 },
  End: { moveTo: 9 },
  Delete: "delete",
};

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

function colorOf(scene: Scene, key: string): number {
  return scene.hasPalette ? scene.look.faces.findIndex((face) => face.keys.includes(key)) : -1;
}

/** The key that gives the command of `letter`, as it is shown. */
export function keyName(scene: Scene, letter: string): string {
  const standIn = Object.keys(STAND_INS).find(
    (key) => STAND_INS[key] === letter && colorOf(scene, letter) >= 0,
  );
  return standIn ?? (letter === " " ? "Space" : letter);
}

function scoringAct({ scoring, look }: Scene, key: string): Act | undefined {
  if (!scoring) return undefined;
  if (key === look.keys[0].key) return "addRightPlace";
  if (key === look.keys[1].key) return "addWrongPlace";
  if (/^\d$/.test(key)) return { count: Number(key) };
  const step = STEPS[key];
  return step === undefined ? undefined : { selectRow: Math.max(0, scoring[0] + step) };
}

function meaning(controls: Controls, pressed: string): (() => void) | undefined {
  const { scene, session, ui } = controls;
  if (!scene) return undefined;
  const { dialog } = ui;
  if (typeof dialog === "object" && pressed === "y") return () => controls.press(dialog);
  if (typeof dialog === "object" && pressed === "n")
    return () => controls.set({ dialog: undefined });
  if (dialog) return undefined;
  const color = colorOf(scene, pressed);
  if (color >= 0) return () => controls.color(color);
  const key = (scene.draft && STAND_INS[pressed]) ?? pressed;
  const button = scene.buttons.find((button) => button.key === key);
  if (key === "Escape" && ui.isCrossing) return () => controls.set({ isCrossing: false });
  if (button) return () => controls.press(button);
  const isHidden = key === "ArrowUp" || key === "ArrowDown" ? !scene.draft : false;
  const act = scene.hasPalette && !isHidden ? ROW_KEYS[key] : scoringAct(scene, key);
  if (act) return () => session.act(act);
  const { review, share } = scene;
  const step = STEPS[key];
  if (review && step) return () => controls.set({ chosen: Math.max(0, controls.move + step) });
  if (review && key === "r") return () => controls.retry();
  if (review && key === "a") return () => controls.analyze();
  if (share && key === "c") return () => void controls.share(share);
  if (scene.draft && scene.hasPalette && key === "x")
    return () => controls.set({ isCrossing: !ui.isCrossing });
  if (key === "e") return () => controls.set({ showsSteps: !ui.showsSteps });
  if (key === "?") return () => controls.set({ dialog: "tools" });
  if (key === "Escape") return () => (location.hash = "menu");
  return undefined;
}

/** Listens until the function that it returns is called. */
export function listen(controls: Controls): () => void {
  let typed = Promise.resolve();
  const onKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (controls.ui.dialog) return meaning(controls, key)?.();
    const control = (event.target as Element).closest("button, a, summary");
    if (control && (key === "Enter" || key === " ")) return;
    const now = meaning(controls, key);
    if (now) event.preventDefault();
    // After a typed peg, Enter is meant for the row.
    if (now && control && key.length === 1) document.querySelector("main")?.focus();
    if (key === "Escape") return now?.();
    typed = typed.then(() => controls.session.ready()).then(() => meaning(controls, key)?.());
  };
  const onPaste = (event: ClipboardEvent) => {
    const paste = [...(event.clipboardData?.getData("text") ?? "")]
      .slice(0, LONGEST_PASTE)
      .join("");
    if (controls.scene?.hasPalette) controls.session.act({ paste });
  };
  addEventListener("keydown", onKey);
  addEventListener("paste", onPaste);
  return () => {
    removeEventListener("keydown", onKey);
    removeEventListener("paste", onPaste);
  };
}
