import type { Entry } from "./types";

/** The number of games from which a player has enough to lose to be worth a question or a warning. */
const WORTH_KEEPING = 3;

/** Whether `entry` is a finished game of a player who has that many. A deleted game holds `null`. */
export function isWorthKeeping({ key, open, json }: Entry): boolean {
  return typeof key === "number" && key >= WORTH_KEEPING && open === null && json !== "null";
}
