// Runs each request to the engine inside a storage transaction, and handles transactions that fail.

import { isWorthKeeping } from "./entries";
import type { Store } from "./store";
import type { Correction, Entry, Reply, Request, Trouble } from "./types";
import type { Engine } from "./wasm/engine";

/** How often saving is tried again while the player does nothing, in milliseconds. */
const RETRY_PAUSE = 3000;

interface Listeners {
  /** Called to have any request sent, since every request tries to store what is waiting. */
  retry(): void;
  /** Called when the storage works again, as it may hold games that could not be read before. */
  recovered(): void;
  stored(changes: Entry[]): void;
}

const isGame = ({ key }: Entry) => typeof key === "number";

const ask = (engine: Engine, request: Request) =>
  JSON.parse(engine.send(JSON.stringify(request))) as Reply;

export class Keeper {
  hasUnsavedGames = false;
  private isFailing = false;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private hasAskedToPersist = false;

  constructor(
    private readonly store: Store,
    private readonly listeners: Listeners,
  ) {
    addEventListener("beforeunload", (event) => this.hasUnsavedGames && event.preventDefault());
  }

  async exchange(engine: Engine, request: Request): Promise<Reply> {
    clearTimeout(this.retryTimer);
    let reply: Reply | undefined;
    let hasAskedEngine = false;
    try {
      await this.store.exchange((unseen) => {
        hasAskedEngine = true;
        engine.absorb(JSON.stringify(unseen));
        reply = ask(engine, request);
        return reply.changes;
      });
    } catch (error) {
      // A failure of the engine must not be reported as one of the storage.
      if (hasAskedEngine && !reply) throw error;
      if (!reply) {
        engine.goOnUnread();
        return this.takeBack(engine, ask(engine, request), "unreadable");
      }
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return this.takeBack(engine, reply, isFull ? "full" : "unwritable");
    }
    if (!reply) throw new Error("The store has not asked the engine.");
    this.succeed(reply.changes);
    return reply;
  }

  /**
   * Asks the engine without a transaction, for a page that cannot wait for the store. The changes wait
   * for the next exchange, if there is one.
   */
  askAtOnce(engine: Engine, request: Request): Reply {
    const reply = ask(engine, request);
    engine.notStored(JSON.stringify("unwritable" satisfies Trouble));
    return reply;
  }

  private succeed(changes: Entry[]): void {
    if (this.isFailing) this.listeners.recovered();
    this.isFailing = this.hasUnsavedGames = false;
    this.listeners.stored(changes);
    // Firefox asks the player before it grants lasting storage, so the first games are left in peace.
    if (!this.hasAskedToPersist && changes.some(isWorthKeeping)) {
      this.hasAskedToPersist = true;
      // Outside a secure context there is no storage manager.
      void (navigator.storage as StorageManager | undefined)?.persist?.().catch(() => false);
    }
  }

  private takeBack(engine: Engine, { shown, changes }: Reply, trouble: Trouble): Reply {
    const correction = JSON.parse(engine.notStored(JSON.stringify(trouble))) as Correction;
    this.isFailing = true;
    this.hasUnsavedGames = changes.some(isGame);
    this.retryTimer = setTimeout(() => this.listeners.retry(), RETRY_PAUSE);
    return { shown: { ...shown, ...correction }, changes };
  }
}
