// The tab's history. Each entry keeps its place, so that Back, Forward and a reload find all of it.
//
// A place changes with every key, and browsers limit how often an entry's state may change. So the
// state only names the place, which is kept in the tab's session storage.

import type { Request, Shown } from "./types";

interface HistoryEntry {
  id: string;
  /** Whether Back leads to another page of this app. */
  hasPrevious: boolean;
  /** The address to open if the place is gone. */
  fallback?: string;
  /** Whether this is a copy of the entry before it, which is there only for Back to close a dialog. */
  isForDialog?: boolean;
}

interface SavedPlace {
  place: string;
  scroll: number;
}

/** The number of places that are saved. A browser keeps about half as many history entries. */
const MOST_SAVED_PLACES = 100;
const PREFIX = "place ";
/**
 * How long to wait for `popstate`, which never comes if the browser has dropped the earlier
 * entries.
 */
const BACK_TIMEOUT_MS = 1000;
const REWRITE_PAUSE_MS = 1000;

/**
 * A copy of the saved places. Where session storage is refused, it serves until the next reload.
 */
const inMemory = new Map<string, SavedPlace>();

function read(id: string): SavedPlace | undefined {
  try {
    return (
      inMemory.get(id) ??
      (JSON.parse(sessionStorage.getItem(id) ?? "null") as SavedPlace | null) ??
      undefined
    );
  } catch {
    return undefined;
  }
}

function keep(id: string, kept: SavedPlace): void {
  inMemory.set(id, kept);
  try {
    if (sessionStorage.getItem(id) === null) {
      const ids = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
      for (const old of ids.sort().slice(0, -MOST_SAVED_PLACES)) sessionStorage.removeItem(old);
    }
    sessionStorage.setItem(id, JSON.stringify(kept));
  } catch {
    // If the place cannot be saved, a reload opens the entry's fallback address.
  }
}

function newEntry(hasPrevious: boolean): HistoryEntry {
  return { id: `${PREFIX}${Date.now()} ${Math.random()}`, hasPrevious };
}

/** The URL fragment for `address`. A plus is escaped, as it would be read back as a space. */
export function hashOf(address: string): string {
  return address && `#${encodeURI(address).replaceAll("+", "%2B")}`;
}

function urlOf(address: string): string {
  return location.pathname + location.search + hashOf(address);
}

const currentState = () => history.state as Partial<HistoryEntry> | null;

/**
 * Writes a history entry, and returns whether the browser took it. Safari throws after 100 writes in ten
 * seconds, which a held key can reach.
 */
function write(method: "pushState" | "replaceState", entry: HistoryEntry, url?: string): boolean {
  try {
    history[method](entry, "", url);
    return true;
  } catch {
    return false;
  }
}

export class Trail {
  private entry: HistoryEntry | undefined;
  private shown: Pick<Shown, "place" | "address"> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private onWentBack: (() => void) | undefined;
  /** How far the page that opened last is to be scrolled. */
  scroll = 0;

  /**
   * `moved` is called when the player has gone to another entry, and `leftDialog` when they have gone
   * back from a dialog.
   */
  constructor(moved: () => void, leftDialog: () => void) {
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => {
      const hasLeftDialog = this.isAtEntry() && !currentState()?.isForDialog;
      (this.onWentBack ?? (hasLeftDialog ? leftDialog : moved))();
    });
    addEventListener("pagehide", () => this.keepShown());
  }

  /**
   * Makes the tab's current history entry the active one, and returns the request that opens it.
   */
  open(): Request {
    this.keepShown();
    const state = currentState();
    const entry = state?.id ? (state as HistoryEntry) : newEntry(this.entry !== undefined);
    if (entry !== state) write("replaceState", entry);
    const kept = read(entry.id);
    this.entry = { ...entry, isForDialog: false };
    this.shown = undefined;
    this.scroll = kept?.scroll ?? 0;
    // URLSearchParams decodes what it can of a malformed fragment, where decodeURIComponent would
    // throw.
    const typed = new URLSearchParams(`a=${location.hash.slice(1).replaceAll("&", "%26")}`).get(
      "a",
    );
    return {
      open: {
        address: entry.fallback ?? typed ?? "",
        place: kept?.place ?? null,
        hasPrevious: entry.hasPrevious,
      },
    };
  }

  async back(): Promise<Request> {
    if (!(await this.goBack())) write("replaceState", newEntry(false), urlOf("menu"));
    return this.open();
  }

  addDialogEntry(): void {
    if (this.entry && this.isAtEntry() && !currentState()?.isForDialog)
      write("pushState", { ...this.entry, isForDialog: true });
  }

  async leaveDialogEntry(): Promise<void> {
    if (currentState()?.isForDialog) await this.goBack();
  }

  /** Goes back by one entry, and returns whether there was one. */
  private async goBack(): Promise<boolean> {
    const hasMoved = await new Promise<boolean>((resolve) => {
      this.onWentBack = () => resolve(true);
      setTimeout(() => resolve(false), BACK_TIMEOUT_MS);
      history.back();
    });
    this.onWentBack = undefined;
    return hasMoved;
  }

  follow({ step, place, address, fallback }: Shown): void {
    if (!this.entry) return;
    const next = { ...newEntry(true), fallback };
    // If the browser refuses a new entry, the new place takes over the present one.
    if (typeof step === "object" && write("pushState", next, urlOf(address))) {
      keep(this.entry.id, { place: step.push, scroll: scrollY });
      this.entry = next;
    } else {
      // An address that the player has typed stays as it is.
      const isNewAddress = this.shown !== undefined && this.shown.address !== address;
      if (isNewAddress || this.entry.fallback !== fallback) {
        this.entry = { ...this.entry, fallback };
        this.rewrite(this.entry, isNewAddress || this.retry ? urlOf(address) : undefined);
      }
    }
    if (step !== "stay" && this.shown) this.scroll = 0;
    this.shown = { place, address };
    keep(this.entry.id, { place, scroll: step === "stay" ? scrollY : this.scroll });
  }

  /** Brings the tab's entry up to date, and keeps trying for as long as the browser refuses. */
  private rewrite(entry: HistoryEntry, url: string | undefined): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    const state = currentState();
    if (
      state?.id === entry.id &&
      !write("replaceState", { ...entry, isForDialog: state.isForDialog }, url)
    )
      this.retry = setTimeout(() => this.rewrite(entry, url), REWRITE_PAUSE_MS);
  }

  /**
   * Whether the tab is still at `this.entry`. The player may have moved to another entry while a
   * request was under way.
   */
  private isAtEntry(): boolean {
    return this.entry !== undefined && currentState()?.id === this.entry.id;
  }

  private keepShown(): void {
    if (this.entry && this.shown) keep(this.entry.id, { place: this.shown.place, scroll: scrollY });
  }
}
