// Times are taken inside the page, so that the driver's round trips are no part of them.

declare global {
  interface Window {
    probe: {
      /** When the engine's first board was drawn. */
      playable: Promise<number>;
      /** How long the latest tap took until the changed board was drawn. */
      tap?: Promise<number>;
      /** Opens a finished game, and gives the time until its review is drawn. */
      review: (address: string) => Promise<number>;
    };
  }
}

declare const scheduler: {
  postTask: (task: () => void, options: { priority: string }) => Promise<void>;
};

/** Runs before the page's own scripts. */
export function installProbe(): void {
  const drawn = (isThere: (changes: MutationRecord[]) => boolean) =>
    new Promise<number>((resolve) => {
      new MutationObserver((changes, observer) => {
        if (!isThere(changes)) return;
        observer.disconnect();
        // An urgent task from a frame's callback is the first to run once that frame is painted.
        requestAnimationFrame(
          () =>
            void scheduler.postTask(() => resolve(performance.now()), {
              priority: "user-blocking",
            }),
        );
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  const appears = (selector: string) => drawn(() => document.querySelector(selector) !== null);

  const changesBoard = ({ target }: MutationRecord) =>
    target instanceof Element && target.closest(".board") !== null;
  const timeTap = ({ timeStamp }: Event) =>
    (window.probe.tap = drawn((changes) => changes.some(changesBoard)).then(
      (time) => time - timeStamp,
    ));
  addEventListener("pointerup", (event) => void timeTap(event), true);

  const review = async (address: string) => {
    const [start, end] = [performance.now(), appears(".table .signs")];
    location.hash = address;
    return (await end) - start;
  };

  window.probe = { playable: appears(".palette button:not([inert] *)"), review };
}

/** Runs in the worker, and notes the time that each job takes. */
export function timeJobs(): number[] {
  const [work, times] = [onmessage, Array<number>()];
  onmessage = function (event) {
    const start = performance.now();
    work?.call(this, event);
    times.push(performance.now() - start);
  };
  return times;
}
