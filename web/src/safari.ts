// Safari deletes a site's data after seven days of use without a tap or click on that site, unless
// it is on the Home Screen: https://webkit.org/tracking-prevention/

import type { Entry } from "./types";

/** The number of games from which a player has enough to lose to be warned. */
const WORTH_KEEPING = 3;
const HAS_WARNED_KEY = "mastermind.toldOfDeletion";

/** The warning for a player who has just stored `changes`, if one is due. It is given only once. */
export function deletionWarning(changes: Entry[]): string | undefined {
  // Every browser on an iPhone has Safari's engine, and names Apple here.
  const isAtRisk =
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  const hasEnough = changes.some(
    ({ key, open }) => typeof key === "number" && key >= WORTH_KEEPING && open === null,
  );
  if (!isAtRisk || !hasEnough) return undefined;
  try {
    if (localStorage.getItem(HAS_WARNED_KEY)) return undefined;
    localStorage.setItem(HAS_WARNED_KEY, "yes");
  } catch {
    // Without local storage the warning would come after every game, so it is not given.
    return undefined;
  }
  return (
    "This browser may delete your games if you stay away for a week. To keep them, export them " +
    "from History, add this page to your Home Screen or Dock, and import them there."
  );
}
