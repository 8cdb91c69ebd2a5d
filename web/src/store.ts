// Reads and writes the engine's entries in IndexedDB, with a time limit on every wait.

import { connect, type Database, type Entries } from "./schema";
import type { Entry } from "./types";

/** How long to wait for a connection, for this tab's turn or for a move's commit, in milliseconds. */
const PATIENCE = 5000;
/**
 * The time limit once it is this tab's turn, in milliseconds. A whole history may have to be read or written.
 */
const LONGEST_WORK = 60_000;
const MANY_ENTRIES = 20;

class TimeIsUp extends Error {}

function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimeIsUp()), milliseconds);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

export class Store {
  /** The highest `changed` that this tab knows of. */
  private seen = 0;
  private connection: Promise<Database> | undefined;
  /** Whether a wait has timed out. Until the storage answers again, moves fail at once instead of waiting. */
  private isStuck = false;
  private abortCurrent: (() => void) | undefined;
  private isKnocking = false;
  /** Whether the browser is putting this page into its cache for Back. */
  private isAsleep = false;

  constructor() {
    void this.connect();
    addEventListener("pagehide", ({ persisted }) => persisted && this.sleep());
    addEventListener("pageshow", () => (this.isAsleep = false));
  }

  /**
   * Hands `work` the entries that this tab has not seen yet, and stores what it returns.
   * It is one transaction, so no other tab can write in between. After a failure that came before
   * `work`, the next exchange hands over every entry.
   */
  async exchange(work: (unseen: Entry[]) => Entry[]): Promise<void> {
    let hasRead = false;
    try {
      if (this.isAsleep) throw new Error("The page is put away.");
      if (this.isStuck) throw new TimeIsUp();
      await this.transact(await this.begin(), (unseen) => {
        hasRead = true;
        return work(unseen);
      });
    } catch (error) {
      this.abortCurrent?.();
      if (!hasRead) this.seen = 0;
      if (error instanceof TimeIsUp) void this.probe();
      throw error;
    } finally {
      this.abortCurrent = undefined;
    }
  }

  private connect(): Promise<Database> {
    if (this.connection) return this.connection;
    const forget = () => void (this.connection === connection && (this.connection = undefined));
    const connection: Promise<Database> = connect(forget);
    connection.catch(forget);
    return (this.connection = connection);
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }

  private async begin(): Promise<Entries> {
    const begin = async () =>
      (await within(PATIENCE, this.connect())).transaction("entries", "readwrite").store;
    try {
      return await begin();
    } catch (error) {
      if (error instanceof TimeIsUp) throw error;
      // A browser may close a connection without notice, so one more try is made on a new connection.
      this.disconnect();
      return begin();
    }
  }

  private async transact(
    entries: Entries,

    work: (unseen: Entry[]) => Entry[],
  ): Promise<void> {
    const { transaction } = entries;
    const { seen } = this;
    // The abort rejects at once, because a page that is being frozen would hear of it only on its return.
    const aborted = new Promise<never>((_, reject) => {
      this.abortCurrent = () => {
        reject(new Error("The transaction was given up."));
        try {
          transaction.abort();
        } catch {
          // The transaction has ended already.
        }
      };
    });
    const exchange = async () => {
      const [newest, unseen] = await Promise.all([
        within(PATIENCE, entries.index("changed").openKeyCursor(null, "prev")),
        seen === 0
          ? entries.getAll()
          : entries.index("changed").getAll(IDBKeyRange.lowerBound(seen, true)),
      ]);
      this.seen = newest?.key ?? 0;
      const changed = this.seen + 1;
      const changes = work(unseen);
      // A write that fails aborts the transaction, so `transaction.done` reports the failure.
      const written = changes.map((entry) => entries.put({ ...entry, changed }).catch(() => 0));
      // From here on, not even closing the tab stops the write.
      transaction.commit();
      const patience = changes.length > MANY_ENTRIES ? LONGEST_WORK : PATIENCE;
      await within(patience, Promise.all([...written, transaction.done]));
      if (changes.length > 0) this.seen = changed;
    };
    await within(
      LONGEST_WORK,
      Promise.race([aborted, Promise.all([exchange(), transaction.done])]),
    );
  }

  /** Finds out in the background whether the storage answers, on a connection of its own. */
  private async probe(): Promise<void> {
    this.isStuck = true;
    if (this.isKnocking) return;
    this.isKnocking = true;
    this.disconnect();
    try {
      await within(PATIENCE, (await this.begin()).transaction.done);
      this.isStuck = false;
    } catch (error) {
      // Only a timeout counts as stuck, because a plain refusal costs no waiting.
      this.isStuck = error instanceof TimeIsUp;
    }
    this.isKnocking = false;
  }

  /**
   * WebKit freezes a page with its transaction, which then blocks every other page of the site for
   * good. So a page that is put away lets go of the storage, and begins nothing until it is back.
   */
  private sleep(): void {
    this.abortCurrent?.();
    this.disconnect();
    this.isAsleep = true;
  }
}
