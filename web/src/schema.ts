// The layout of IndexedDB, and the steps from each released version of it to the next.
// docs/data.md describes the format.

import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from "idb";
import type { Entry, EntryKey } from "./types";

const FORMAT = 2;

/** `changed` rises with each write, so that a tab can ask what others have written. */
export type Stamped = Entry & { changed: number };

interface Schema extends DBSchema {
  entries: {
    key: EntryKey;
    value: Stamped;
    indexes: { changed: number; open: number; ended: number; tags: string };
  };
}

export type Database = IDBPDatabase<Schema>;
export type Entries<Mode extends IDBTransactionMode = "readwrite"> = IDBPObjectStore<
  Schema,
  ["entries"] | ArrayLike<"entries">,
  "entries",
  Mode
>;

/** `onEnd` is called when the connection can no longer be used. */
export async function connect(onEnd: () => void): Promise<Database> {
  const database: Database = await openDB<Schema>("mastermind", FORMAT, {
    upgrade(database, oldFormat, _, transaction) {
      if (oldFormat < 1) {
        const entries = database.createObjectStore("entries", { keyPath: "key" });
        entries.createIndex("changed", "changed");
        entries.createIndex("open", "open");
        entries.createIndex("tags", "tags", { multiEntry: true });
      }
      const entries = transaction.objectStore("entries");
      entries.createIndex("ended", "ended");
      // A failure aborts the upgrade, and the opening reports that.
      Promise.all([addEnds(entries), transaction.done]).catch(() => undefined);
    },
    // A newer release waits for this connection to close.
    blocking() {
      database.close();
      onEnd();
    },
    terminated: onEnd,
  });
  return database;
}

interface StoredGame {
  game: { outcome: string; started: number; elapsed_ms: number; ended_us?: number };
  touched: number;
}

/** One that is damaged is left as it is. The engine tells the player. */
function finishedGame({ json }: Entry): StoredGame | undefined {
  try {
    const stored = JSON.parse(json) as StoredGame;
    const { outcome, started, elapsed_ms } = stored.game;
    const hasTimes = Number.isFinite(started + elapsed_ms + stored.touched);
    return outcome !== "unfinished" && hasTimes ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Format 1 knew only the order in which games ended. Each gets the soonest time that keeps it. */
async function addEnds(entries: Entries<"versionchange">): Promise<void> {
  const finished = (await entries.getAll()).flatMap((entry) => {
    const stored = finishedGame(entry);
    return stored ? [{ entry, stored }] : [];
  });
  finished.sort((a, b) => a.stored.touched - b.stored.touched);
  let ended = 0;
  const written = finished.map(({ entry, stored }) => {
    const { started, elapsed_ms } = stored.game;
    const second = Math.floor(Math.min(started + elapsed_ms / 1000, Date.now() / 1000));
    ended = Math.max(ended, second * 1_000_000) + 1;
    stored.game.ended_us = ended;
    return entries.put({ ...entry, ended, json: JSON.stringify(stored) });
  });
  await Promise.all(written);
}
