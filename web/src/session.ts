// Sends requests to the engine one at a time. No move is shown before it is stored.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { readFile, saveFile, scrollBoard, share } from "./errands";
import { Keeper } from "./keeper";
import { adviceOnOpenedLink, adviceOnSentLink, deletionWarning } from "./safari";
import { Solver } from "./solver";
import type { Store } from "./store";
import { Trail } from "./trail";
import type {
  Command,
  DraftRow,
  ExportFile,
  Gesture,
  Input,
  Preview,
  Request,
  Screen,
  Shown,
} from "./types";
import { Engine } from "./wasm/engine";
import type { Answer } from "./worker";

/** How long each move of the computer stays in sight before the next, in milliseconds. */
const WATCHING_PAUSE = 600;
/** The worker starts this many milliseconds after the first page, so as not to slow that page. */
const WORKER_DELAY = 500;

export interface State {
  screen: Screen;
  /** A counter that rises with each place that opens. */
  visit: number;
  /** Whether the screen is only a placeholder from `showPlaceholder`, shown while the engine loads. */
  isLoading: boolean;
  /** Messages about the browser itself, which stay until they are closed or another page opens. */
  notices: string[];
  /** The share of the solver's work that is done, if the solver reports it. */
  progress: number | undefined;
  failure: string | undefined;
  /** The file that Export has made on this page. */
  exported?: ExportFile | undefined;
  /** Loads a new release, if one is ready. */
  takeRelease?: (() => void) | undefined;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("There is no session.");
  return session;
}

export class Session {
  readonly trail = new Trail(
    () => void this.open(),
    () => this.closeDialog(),
  );
  private state: State | undefined;
  private shown: Pick<Shown, "job" | "mostBytes"> | undefined;
  private engine: Engine | undefined;
  private solver: Solver | undefined;
  private readonly keeper: Keeper;
  /** The notices that are waiting to be shown on the next screen. */
  private readonly pendingNotices: string[] = [];
  private takeRelease: (() => void) | undefined;
  private readonly loaded: Promise<Engine>;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private showEdit: ((draft: DraftRow) => void) | undefined;

  constructor(
    loading: Promise<WebAssembly.Module>,
    store: Store,
    private readonly show: (state: State) => void,
  ) {
    this.keeper = new Keeper(store, {
      retry: () => void this.send(() => "retrySaving"),
      recovered: () => this.tellSight(),
      stored: (changes) => {
        const warning = deletionWarning(changes);
        if (warning) this.pendingNotices.push(warning);
      },
    });
    this.loaded = loading.then((module) => {
      const [seed = 0n, unique = 0n] = crypto.getRandomValues(new BigUint64Array(2));
      this.solver = new Solver(module, (answer) => this.hear(answer));
      return (this.engine = new Engine(seed, unique));
    });
  }

  /** Shows a screen before the engine has loaded. It takes no input, because the engine may open another. */
  showPlaceholder(screen: Screen): void {
    this.state = {
      screen,
      visit: 0,
      isLoading: true,
      notices: [],
      progress: undefined,
      failure: undefined,
    };
    this.change({});
  }

  /** Opens the entry of the tab's history that the tab is at. */
  open(): Promise<void> {
    return this.send(() => this.trail.open());
  }

  /**
   * Tells the engine whether the page is in sight. A page in sight also catches up with other tabs and
   * with the date.
   */
  tellSight(): void {
    this.input({ inSight: !document.hidden });
  }

  /** Keeps the time played in the page's place, because a page that unloads has no time for a transaction. */
  unload(): void {
    if (!this.engine || !this.shown) return;
    const { shown } = this.keeper.askAtOnce(this.engine, { input: { inSight: false } });
    if (shown.step === "stay") this.trail.follow(shown);
  }

  /** Offers a new release. Without `take`, the offer is put off until the next visit. */
  offerRelease(take?: () => void): void {
    this.takeRelease = take;
    this.change({});
  }

  press(command: Command, gesture: Gesture): void {
    this.input({ press: [command, gesture] });
  }

  /** Sends `input` to the engine. Returns whether it means anything on the screen as it is now. */
  input(input: Input): boolean {
    if (this.state?.isLoading && !(typeof input === "object" && "inSight" in input)) return false;
    const isUpToDate = this.queued === 0;
    void this.send(() => ({ input }));
    if (!this.engine) return false;
    const { command, draft } = JSON.parse(this.engine.preview(JSON.stringify(input))) as Preview;
    // An edit of the row is shown without waiting for the store. The reply follows, and overrides it.
    if (draft && isUpToDate) this.showEdit?.(draft);
    // A browser allows picking a file, printing and sharing only at the tap itself.
    if (command === "import") document.querySelector<HTMLInputElement>("input[type=file]")?.click();
    if (command === "print") print();
    if (typeof command === "object" && command !== null && "scroll" in command)
      scrollBoard(command.scroll);
    if (typeof command === "object" && command !== null && "share" in command) {
      void share(...command.share).then((result) => result && this.input(result));
      const advice = adviceOnSentLink(command.share[1]);
      if (advice) this.notify(advice);
    }
    return command !== null;
  }

  async import(file: Blob): Promise<void> {
    // The last export is forgotten, because it would lack the games that come in now.
    this.change({ exported: undefined });
    try {
      const input = await readFile(file, this.shown?.mostBytes ?? 0);
      await this.send(() => ({ input }));
    } catch (error) {
      this.notify(`This file cannot be read. ${String(error)}`);
    }
  }

  /** Hands each edit of the row to `show`, until the returned function is called. */
  watchEdits(show: (draft: DraftRow) => void): () => void {
    this.showEdit = show;
    return () => void (this.showEdit === show && (this.showEdit = undefined));
  }

  closeNotices(): void {
    this.change({ notices: [] });
    this.input({ command: { hide: "notices" } });
  }

  tryAgain(): void {
    this.change({ failure: undefined });
    this.solver?.restart();
  }

  private closeDialog(): void {
    const dialog = this.state?.screen.dialog;
    if (dialog) this.input({ command: dialog.close });
  }

  private notify(notice: string): void {
    this.change({
      notices: [...(this.state?.notices ?? []).filter((old) => old !== notice), notice],
    });
  }

  private change(changes: Partial<State>): void {
    if (!this.state) return;
    // Taking a release reloads the page, which would lose what is not saved.
    const takeRelease = this.keeper.hasUnsavedGames ? undefined : this.takeRelease;
    this.state = { ...this.state, ...changes, takeRelease };
    this.show(this.state);
  }

  /** Queues a request. `request` is called to build it once its turn has come. */
  private send(request: () => Request): Promise<void> {
    this.queued++;
    const sent = this.queue.then(() => this.obey(request())).finally(() => this.queued--);
    // An engine that failed to load needs no notice, as main.tsx shows a page for that.
    this.queue = sent.catch(
      (error: unknown) =>
        this.engine && this.notify(`Something went wrong; reload to go on. ${String(error)}`),
    );
    return this.engine ? this.queue.then(() => undefined) : sent;
  }

  private async obey(request: Request): Promise<void> {
    const engine = await this.loaded;
    const { shown } = await this.keeper.exchange(engine, request);
    if (shown.step !== "stay" || !shown.screen.dialog) await this.trail.leaveDialogEntry();
    if (shown.step === "back") return this.obey(await this.trail.back());
    this.trail.follow(shown);
    if (shown.screen.dialog) this.trail.addDialogEntry();
    if (shown.export !== null) saveFile(shown.export);
    if (!this.shown) {
      setTimeout(() => this.solver?.prepare(), WORKER_DELAY);
      const advice = adviceOnOpenedLink(shown.address);
      if (advice) this.pendingNotices.push(advice);
    }

    const { screen, step, job, mostBytes } = shown;
    const before = step === "stay" ? this.state : undefined;
    const work = job === this.shown?.job ? this.state : undefined;
    this.shown = { job, mostBytes };
    this.state = {
      screen,
      visit: before?.visit ?? (this.state?.visit ?? 0) + 1,
      isLoading: false,
      notices: [...(before?.notices ?? []), ...this.pendingNotices.splice(0)],
      exported: shown.export ?? before?.exported,
      progress: work?.progress,
      failure: work?.failure,
    };
    this.solver?.want(job);
    this.change({});
  }

  private hear(answer: Answer): void {
    if (typeof answer === "number") return this.change({ progress: answer });
    if ("failure" in answer) return this.change({ failure: answer.failure });
    const send = () =>
      void this.send(() => {
        this.solver?.handedOver();
        return answer;
      });
    if (this.state?.screen.whileBusy === "watch") setTimeout(send, WATCHING_PAUSE);
    else send();
  }
}
