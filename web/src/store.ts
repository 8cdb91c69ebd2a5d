// The engine's entries in IndexedDB. docs/data.md describes the format.

import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from "idb";
import type { Entry, Key } from "./types";

const FORMAT = 1;
/** A start reads only this many games, so it is as quick with any number stored. */
const LATEST_OPEN = 5;

/** `changed` rises with each write, so that a tab can ask what others have written. */
type Stamped = Entry & { changed: number };

interface Schema extends DBSchema {
  entries: { key: Key; value: Stamped; indexes: { changed: number; open: number } };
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
      },
      blocking: () => database.close(),
    });
    return new Store(database);
  }

  /**
   * Hands `work` what this tab has not seen yet, and stores what it returns. It is one transaction,
   * so no other tab can write in between.
   */
  async exchange(wanted: "all" | number | null, work: (unseen: Entry[]) => Entry[]): Promise<void> {
    const transaction = this.database.transaction("entries", "readwrite");
    const exchange = async (entries: Entries) => {
      const unseen = await this.read(entries, wanted);
      const newest = this.seen === undefined ? await entries.index("changed").openKeyCursor(null, "prev") : null;
      this.seen = unseen.reduce((most, entry) => Math.max(most, entry.changed), newest?.key ?? this.seen ?? 0);
      const changes = work(unseen);
      const changed = changes.length > 0 ? ++this.seen : 0;
      await Promise.all(changes.map((entry) => entries.put({ ...entry, changed })));
    };
    await Promise.all([exchange(transaction.store), transaction.done]);
  }

  /** It works where nothing can be written any more. */
  readAll(): Promise<Entry[]> {
    return this.database.getAll("entries");
  }

  private async read(entries: Entries, wanted: "all" | number | null): Promise<Stamped[]> {
    if (wanted === "all") return entries.getAll();
    if (this.seen !== undefined) return entries.index("changed").getAll(IDBKeyRange.lowerBound(this.seen, true));
    // Names sort after the games' numbers.
    const first = await entries.getAll(IDBKeyRange.lowerBound(""));
    // With the last game in hand, no new one can take its number.
    const last = await entries.openCursor(IDBKeyRange.upperBound(Infinity), "prev");
    if (last) first.push(last.value);
    if (wanted !== null) first.push(...(await entries.getAll(wanted)));
    let cursor = await entries.index("open").openCursor(null, "prev");
    for (let count = 0; cursor && count < LATEST_OPEN; count++, cursor = await cursor.continue()) {
      first.push(cursor.value);
    }
    return first;
  }
}
