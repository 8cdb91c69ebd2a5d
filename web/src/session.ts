// Sends commands to the engine one at a time. No move is shown before it is stored.

import { Solver } from "./solver";
import type { Store } from "./store";
import type { Act, Command, Draft, Entry, Key, Need, Page, Reply } from "./types";
import { rememberTable } from "./visit";
import { Engine } from "./wasm/engine";
import type { Answer } from "./worker";

/** How long each move of the computer stays in sight before the next, in milliseconds. */
const WATCHING_PAUSE = 600;
/** By then the first page is drawn, and the worker can start without slowing it. */
const WORKER_DELAY = 500;

export interface State {
  page: Page;
  reply: Pick<Reply, "job" | "refusal" | "lesson" | "mostBytes">;
  /** Whether the page is only foreseen. */
  isLoading: boolean;
  /** They stay until they are closed, or another page opens. */
  notices: string[];
  /** The share of the solver's work that is done, where it tells. */
  progress: number | undefined;
  failure: string | undefined;
}

export class Session {
  state: State | undefined;
  private engine: Engine | undefined;
  private solver: Solver | undefined;
  private isSaving = true;
  /** The entries that are newer in memory than in the store. */
  private readonly unsaved = new Set<Key>();
  private readonly loaded: Promise<Engine>;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private waiting: (() => void)[] = [];
  private hasAskedToPersist = false;
  private showEdit: ((draft: Draft) => void) | undefined;

  constructor(
    loading: Promise<WebAssembly.Module>,
    private readonly store: Promise<Store>,
    private readonly show: (state: State) => void,
  ) {
    this.loaded = loading.then((module) => {
      const [seed = 0n, unique = 0n] = crypto.getRandomValues(new BigUint64Array(2));
      this.solver = new Solver(module, (answer) => this.hear(answer));
      return (this.engine = new Engine(seed, unique));
    });
  }

  /** Shows a page ahead of the engine. It takes no input, as the engine may open another. */
  foresee({ page, reply }: Pick<State, "page" | "reply">): void {
    this.state = {
      page,
      reply,
      isLoading: true,
      notices: [],
      progress: undefined,
      failure: undefined,
    };
    this.change({});
  }

  send(command: Command): Promise<Reply> {
    this.queued++;
    const sent = this.queue.then(() => this.obey(command)).finally(() => this.queued--);
    // An engine that never came has a page of its own.
    this.queue = sent.catch(
      (error: unknown) =>
        this.engine && this.notify(`Something went wrong; reload to go on. ${String(error)}`),
    );
    return sent;
  }

  act(act: Act): void {
    void this.send({ act });
    // A peg need not wait for the store. The reply follows, and has the last word.
    const draft =
      this.engine &&
      this.queued === 1 &&
      (JSON.parse(this.engine.preview(JSON.stringify(act))) as Draft | null);
    if (draft) this.showEdit?.(draft);
  }

  /** Until the function that it returns is called. */
  watchEdits(show: (draft: Draft) => void): () => void {
    this.showEdit = show;
    return () => void (this.showEdit === show && (this.showEdit = undefined));
  }

  /** Waits until the table takes input, so that keys typed ahead mean what they would have. */
  async ready(): Promise<void> {
    for (;;) {
      await this.queue;
      const page = this.state?.page;
      if (page?.kind !== "table" || page.pace !== "wait" || this.state?.failure) return;
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
  }

  notify(notice: string): void {
    this.change({
      notices: [...(this.state?.notices ?? []).filter((old) => old !== notice), notice],
    });
  }

  closeNotices(): void {
    this.change({ notices: [] });
  }

  tryAgain(): void {
    this.change({ failure: undefined });
    this.solver?.restart();
  }

  private change(changes: Partial<State>): void {
    if (!this.state) return;
    this.state = { ...this.state, ...changes };
    this.show(this.state);
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private async obey(command: Command): Promise<Reply> {
    const opened = typeof command === "object" && "open" in command ? command.open : undefined;
    const notices = opened ? [] : [...(this.state?.notices ?? [])];
    let reply = await this.exchange(command, null, notices);
    while ("need" in reply.outcome)
      reply = await this.exchange(command, reply.outcome.need, notices);
    const { job, refusal, lesson, mostBytes } = reply;
    rememberTable(reply, opened?.visit);
    if (!this.state || this.state.isLoading) setTimeout(() => this.solver?.prepare(), WORKER_DELAY);
    const { progress, failure } =
      job === this.state?.reply.job ? this.state : { progress: undefined, failure: undefined };
    // The reply's changes hold the secret, which the view is not to have.
    this.state = {
      page: reply.outcome.page,
      reply: { job, refusal, lesson, mostBytes },
      isLoading: false,
      notices,
      progress,
      failure,
    };
    this.solver?.want(job);
    this.change({});
    if (reply.mark !== null && !this.hasAskedToPersist && reply.changes.length > 0) {
      this.hasAskedToPersist = true;
      // Outside a secure context there is no such thing.
      void (navigator.storage as StorageManager | undefined)?.persist().catch(() => false);
    }
    return reply;
  }

  /** Once the store has failed there is one notice, and play goes on in memory. */
  private async exchange(command: Command, needed: Need | null, notices: string[]): Promise<Reply> {
    const engine = await this.loaded;
    let reply: Reply | undefined;
    let hasAskedEngine = false;
    const work = (unseen: Entry[]): Reply => {
      hasAskedEngine = true;
      engine.absorb(JSON.stringify(unseen), JSON.stringify(needed));
      reply = JSON.parse(engine.send(JSON.stringify(command))) as Reply;
      notices.push(...reply.notices.filter((notice) => !notices.includes(notice)));
      return reply;
    };
    try {
      if (this.isSaving)
        await (await this.store).exchange(needed, (unseen) => work(unseen).changes);
    } catch (error) {
      // The engine's own failure is none of the store's.
      if (hasAskedEngine && !reply) throw error;
      this.isSaving = false;
      const cause =
        error instanceof Error && error.name === "QuotaExceededError"
          ? "is full"
          : "cannot be used";
      notices.push(
        `This browser's storage ${cause}, so games are not being saved. You can play on.`,
      );
    }
    reply ??= work(needed ? await this.rescue() : []);
    if (!this.isSaving) for (const { key } of reply.changes) this.unsaved.add(key);
    return reply;
  }

  /** A full store can still be read, and an export must not lack its games. */
  private async rescue(): Promise<Entry[]> {
    const entries = await this.store.then((store) => store.readAll()).catch(() => []);
    return entries.filter(({ key }) => !this.unsaved.has(key));
  }

  private hear(answer: Answer): void {
    if (typeof answer === "number") return this.change({ progress: answer });
    if ("failure" in answer) return this.change({ failure: answer.failure });
    const page = this.state?.page;
    if (page?.kind === "table" && page.pace === "watch")
      setTimeout(() => void this.send(answer), WATCHING_PAUSE);
    else void this.send(answer);
  }
}
