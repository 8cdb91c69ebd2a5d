// The service worker, which makes the app work offline and fetches new releases.

/** Calls `offer` when a new release is ready, with a function that switches to it. */
export async function watchReleases(offer: (take: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  let isControlled = workers.controller !== null;
  let isWanted = false;
  workers.addEventListener("controllerchange", () => {
    if (isWanted) location.reload();
    // Another tab has switched to the new release.
    else if (isControlled) offer(() => location.reload());
    isControlled = true;
  });

  const registration = await workers.register("sw.js");
  const offerWaiting = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    offer(() => {
      isWanted = true;
      waiting.postMessage({ type: "SKIP_WAITING" });
    });
  };
  const watchInstalling = () =>
    registration.installing?.addEventListener("statechange", offerWaiting);
  offerWaiting();
  watchInstalling();
  registration.addEventListener("updatefound", watchInstalling);
  // An installed app can stay open for weeks, and a browser looks for a release only as it loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
