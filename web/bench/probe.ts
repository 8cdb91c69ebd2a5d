// Times are taken inside the page, so that the driver's round trips are no part of them.

declare global {
  interface Window {
    probe: {
      /** When the first board that takes pegs was drawn. */
      playable: Promise<number>;
      /** For each tap, how long it took until the changed board was drawn. */
      taps: number[];
      /** Opens a finished game, and gives the time until its review is drawn and the worker's part of that. */
      review: (address: string) => Promise<{ total: number; worker: number }>;
    };
  }
}

declare const scheduler: { postTask: (task: () => void, options: { priority: string }) => Promise<void> };

/** Runs before the page's own scripts. */
export function installProbe(): void {
  const drawn = (isThere: (changes: MutationRecord[]) => boolean) =>
    new Promise<number>((resolve) => {
      new MutationObserver((changes, observer) => {
        if (!isThere(changes)) return;
        observer.disconnect();
        // An urgent task from a frame's callback is the first to run once that frame is painted.
        requestAnimationFrame(() => void scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  const appears = (selector: string) => drawn(() => document.querySelector(selector) !== null);

  const taps: number[] = [];
  const changesBoard = ({ target }: MutationRecord) => target instanceof Element && target.closest(".board") !== null;
  addEventListener("pointerup", ({ timeStamp }) => void drawn((changes) => changes.some(changesBoard)).then((time) => taps.push(time - timeStamp)), true);

  let [asked, answered] = [0, 0];
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", () => (answered = performance.now()));
    }

    override postMessage(message: unknown): void {
      asked = performance.now();
      super.postMessage(message);
    }
  };
  const review = async (address: string) => {
    const [start, end] = [performance.now(), appears(".table .cards")];
    location.hash = address;
    return { total: (await end) - start, worker: answered - asked };
  };

  window.probe = { playable: appears(".palette button"), taps, review };
}
