// What the table's buttons and keys do. The state here is only that of the view.

import type { Session } from "../session";
import type { Button, Scene, Share } from "../types";
import { linkTo } from "../visit";

export interface Ui {
  /** The move of the review that the player has chosen. */
  chosen: number | undefined;
  /** Whether the next color is to be crossed out, and not placed. */
  isCrossing: boolean;
  showsSteps: boolean;
  dialog: "tools" | Button | undefined;
}

export class Controls {
  ui: Ui = { chosen: undefined, isCrossing: false, showsSteps: false, dialog: undefined };

  constructor(
    readonly session: Session,
    private readonly redraw: () => void,
  ) {}

  get scene(): Scene | undefined {
    const page = this.session.state?.page;
    return page?.kind === "table" ? page : undefined;
  }

  /** The move that the review shows: at first the one to learn from. */
  get move(): number {
    const review = this.scene?.review;
    return Math.min(this.ui.chosen ?? review?.lesson ?? 0, (review?.moves.length ?? 1) - 1);
  }

  set(changes: Partial<Ui>): void {
    // Every press comes here, and must not wait for a redraw that changes nothing.
    if (Object.entries(changes).every(([name, value]) => this.ui[name as keyof Ui] === value))
      return;
    this.ui = { ...this.ui, ...changes };
    this.redraw();
  }

  press(button: Button): void {
    if (button.question !== null && this.ui.dialog !== button) return this.set({ dialog: button });
    this.set({
      dialog: undefined,
      isCrossing: false,
      ...(button.act === "next" && { chosen: undefined, showsSteps: false }),
    });
    this.session.act(button.act);
  }

  color(color: number): void {
    this.session.act(this.ui.isCrossing ? { cross: color } : { place: color });
    if (this.ui.isCrossing) this.set({ isCrossing: false });
  }

  retry(): void {
    this.session.act({ retry: this.move });
    this.set({ chosen: undefined });
  }

  analyze(): void {
    this.session.act({ analyze: this.move });
  }

  showRules(isShown: boolean): void {
    this.set({ dialog: undefined });
    void this.session.send({ showRules: isShown });
  }

  async share({ text, address }: Share): Promise<void> {
    const message = `${text}\n${linkTo(address)}`;
    try {
      if ("share" in navigator) return await navigator.share({ text: message });
      await (navigator as Navigator).clipboard.writeText(message);
      this.session.notify("Copied. Paste it to a friend.");
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) this.session.notify(`Copy this to a friend:\n${message}`);
    }
  }
}
