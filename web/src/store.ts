// The engine's entries in IndexedDB. docs/data.md describes the format.

import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from "idb";
import type { Entry, EntryKey, Need } from "./types";

const FORMAT = 1;
/** A start reads only this many games, so it is as quick with any number stored. */
const LATEST_OPEN = 5;

/** `changed` rises with each write, so that a tab can ask what others have written. */
type Stamped = Entry & { changed: number };

interface Schema extends DBSchema {
  entries: {
    key: EntryKey;
    value: Stamped;
    indexes: { changed: number; open: number; tags: string };
  };
}

type Entries = IDBPObjectStore<Schema, ["entries"], "entries", "readwrite">;

export class Store {
  /** The highest `changed` that this tab knows of. */
  private seen: number | undefined;

  private constructor(private readonly database: IDBPDatabase<Schema>) {}

  static async open(): Promise<Store> {
    const database = await openDB<Schema>("mastermind", FORMAT, {
      upgrade(database) {
        const entries = database.createObjectStore("entries", { keyPath: "key" });
        entries.createIndex("changed", "changed");
        entries.createIndex("open", "open");
        entries.createIndex("tags", "tags", { multiEntry: true });
      },
      blocking: () => database.close(),
    });
    return new Store(database);
  }

  /**
   * Hands `work` the `needed` games and what this tab has not seen yet, and stores what it returns.
   * It is one transaction, so no other tab can write in between.
   */
  async exchange(needed: Need | null, work: (unseen: Entry[]) => Entry[]): Promise<void> {
    const transaction = this.database.transaction("entries", "readwrite");
    const exchange = async (entries: Entries) => {
      const { seen } = this;
      const [news, games, newest] = await Promise.all([
        seen === undefined
          ? readFirst(entries)
          : entries.index("changed").getAll(IDBKeyRange.lowerBound(seen, true)),
        needed ? readNeeded(entries, needed) : [],
        seen === undefined ? entries.index("changed").openKeyCursor(null, "prev") : null,
      ]);
      this.seen = news.reduce(
        (most, entry) => Math.max(most, entry.changed),
        newest?.key ?? seen ?? 0,
      );
      const changes = work([...news, ...games]);
      const changed = changes.length > 0 ? ++this.seen : 0;
      const written = changes.map((entry) => entries.put({ ...entry, changed }));
      // From here on, not even closing the tab stops the write.
      transaction.commit();
      await Promise.all(written);
    };
    await Promise.all([exchange(transaction.store), transaction.done]);
  }

  /** It works where nothing can be written any more. */
  readAll(): Promise<Entry[]> {
    return this.database.getAll("entries");
  }
}

function readNeeded(entries: Entries, needed: Need): Promise<Stamped[]> {
  if (needed === "all") return entries.getAll();
  return "game" in needed
    ? entries.getAll(needed.game)
    : entries.index("tags").getAll(needed.tagged);
}

async function readFirst(entries: Entries): Promise<Stamped[]> {
  const [named, last, latestOpen] = await Promise.all([
    // Names sort after the games' numbers.
    entries.getAll(IDBKeyRange.lowerBound("")),
    // With the last game in hand, no new one can take its number.
    entries.openCursor(IDBKeyRange.upperBound(Infinity), "prev"),
    entries.index("open").openCursor(null, "prev"),
  ]);
  const first = last ? [...named, last.value] : named;
  for (
    let cursor = latestOpen, count = 0;
    cursor && count < LATEST_OPEN;
    count++, cursor = await cursor.continue()
  ) {
    first.push(cursor.value);
  }
  return first;
}
