// The layout of IndexedDB, and the steps from each released version of it to the next.
// docs/data.md describes the format.

import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from "idb";
import type { Entry, EntryKey } from "./types";

const FORMAT = 3;

/**
 * An entry as it is stored. `changed` rises with each write, so that a tab can ask what others have written.
 */
export type Stamped = Entry & { changed: number };

interface Schema extends DBSchema {
  entries: {
    key: EntryKey;
    value: Stamped;
    indexes: { changed: number };
  };
}

export type Database = IDBPDatabase<Schema>;
export type Entries<Mode extends IDBTransactionMode = "readwrite"> = IDBPObjectStore<
  Schema,
  ["entries"] | ArrayLike<"entries">,
  "entries",
  Mode
>;

/** Opens the database and upgrades it. `onEnd` is called when the connection can no longer be used. */
export async function connect(onEnd: () => void): Promise<Database> {
  const database: Database = await openDB<Schema>("mastermind", FORMAT, {
    upgrade(database, oldFormat, _, transaction) {
      if (oldFormat < 1) {
        database.createObjectStore("entries", { keyPath: "key" }).createIndex("changed", "changed");
        return;
      }
      const entries = transaction.objectStore("entries");
      // The other indexes are dropped: earlier formats read games by them, and this one reads all at once.
      for (const index of Array.from<string>(entries.indexNames))
        if (index !== "changed") entries.deleteIndex(index);
      // A failure needs no handling here, because it aborts the upgrade and `openDB` reports that.
      Promise.all([addTimes(entries), transaction.done]).catch(() => undefined);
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
  game: {
    outcome: string;
    started: number;
    elapsed_ms: number;
    played_us?: number;
    ended_us?: number | null;
  };
  touched: number;
}

/**
 * Parses a game's entry, unless it is damaged. A damaged game is left as it is, and the engine tells
 * the player.
 */
function storedGame({ json }: Entry): StoredGame | undefined {
  try {
    const stored = JSON.parse(json) as StoredGame;
    const { started, elapsed_ms } = stored.game;
    return Number.isFinite(started + elapsed_ms + stored.touched) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Gives times to the games of earlier formats. Format 2 knew only the order in which unfinished games
 * were played, and format 1 also only the order in which games ended. Each such game gets the earliest
 * time that keeps that order.
 */
async function addTimes(entries: Entries<"versionchange">): Promise<void> {
  const games = (await entries.getAll()).flatMap((entry) => {
    const stored = storedGame(entry);
    return stored ? [{ entry, stored }] : [];
  });
  games.sort((a, b) => a.stored.touched - b.stored.touched);
  let time = 0;
  const written = [];
  for (const { entry, stored } of games) {
    const { outcome, started, elapsed_ms, ended_us } = stored.game;
    const second = Math.floor(Math.min(started + elapsed_ms / 1000, Date.now() / 1000));
    time = Math.max(time, ended_us ?? second * 1_000_000) + 1;
    if (typeof ended_us === "number") continue;
    stored.game[outcome === "unfinished" ? "played_us" : "ended_us"] = time;
    written.push(entries.put({ ...entry, json: JSON.stringify(stored) }));
  }
  await Promise.all(written);
}
