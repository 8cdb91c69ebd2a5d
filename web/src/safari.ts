// Safari deletes a site's data after seven days of use without a tap or click on that site, unless
// it is on the Home Screen: https://webkit.org/tracking-prevention/
// An app on the Home Screen has a storage of its own, and a tapped link never opens in it.

import { isWorthKeeping } from "./entries";
import type { Entry } from "./types";

const HAS_WARNED_KEY = "mastermind.toldOfDeletion";

// Every browser on an iPhone has Safari's engine, and names Apple here.
const isApple = () => navigator.vendor.startsWith("Apple");
const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

const WAY_INTO_THE_APP =
  "copy the link, and in the app choose A friend, By link, Open what a friend sent.";

/** The advice for a player who opens a friend's link in Safari, and may keep their games in the app. */
export function adviceOnOpenedLink(address: string): string | undefined {
  if (!isApple() || isInstalled() || !/^(duel|result|game)=/.test(address)) return undefined;
  try {
    // Safari cannot tell whether the app is installed, so this goes to those who were advised to do that.
    if (!localStorage.getItem(HAS_WARNED_KEY)) return undefined;
  } catch {
    return undefined;
  }
  return `Do you play in the app on your Home Screen? Then ${WAY_INTO_THE_APP}`;
}

/** The advice for a player who has sent a link from the app, and will get a link back. */
export function adviceOnSentLink(address: string): string | undefined {
  if (!isApple() || !isInstalled() || !/^(duel|game)=/.test(address)) return undefined;
  return `Do not tap your friend's answer, as it would open in Safari, apart from your games. Instead, ${WAY_INTO_THE_APP}`;
}

/** The warning for a player who has just stored `changes`, if one is due. It is given only once. */
export function deletionWarning(changes: Entry[]): string | undefined {
  const isAtRisk = isApple() && !isInstalled();
  if (!isAtRisk || !changes.some(isWorthKeeping)) return undefined;
  try {
    if (localStorage.getItem(HAS_WARNED_KEY)) return undefined;
    localStorage.setItem(HAS_WARNED_KEY, "yes");
  } catch {
    // Without local storage the warning would come after every game, so it is not given.
    return undefined;
  }
  return (
    "This browser may delete your games if you stay away for a week. To keep them, export them " +
    "from History, add this page to your Home Screen or Dock, and import them there. " +
    "Tapped links still open here, so paste them into the app."
  );
}
