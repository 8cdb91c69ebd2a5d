// An entry of the tab's history keeps a mark of its table, for Back, Forward and reload.

import type { Command, Mark, Reply } from "./types";

interface Visit {
  visit: string;
  mark: Mark | null;
  /** Whether Back leads to another page of this app. */
  hasPrevious: boolean;
}

let shown: string | undefined;

function current(): Visit | null {
  return history.state as Visit | null;
}

function isAside(mark: Mark | null): boolean {
  return mark !== null && "aside" in mark;
}

export function openCommand(): Command {
  const state = current() ?? {
    visit: String(Math.random()),
    mark: null,
    hasPrevious: shown !== undefined,
  };
  history.replaceState(state, "");
  // This decodes what it can, where decodeURIComponent would throw.
  const address =
    new URLSearchParams(`a=${location.hash.slice(1).replaceAll("&", "%26")}`).get("a") ?? "";
  return { open: { address, visit: state.visit, mark: state.mark } };
}

/** `opened` is the visit that `reply` has opened, if it has. */
export function rememberTable({ mark, hasLeftAddress }: Reply, opened: string | undefined): void {
  shown = opened ?? shown;
  const state = current();
  if (!state || state.visit !== shown) return;
  if (isAside(mark) && !isAside(state.mark)) {
    history.pushState({ ...state, mark, hasPrevious: true }, "");
  } else if (JSON.stringify(state.mark) !== JSON.stringify(mark) || hasLeftAddress) {
    history.replaceState(
      { ...state, mark },
      "",
      hasLeftAddress ? location.pathname + location.search : null,
    );
  }
}

export function goBack(): void {
  if (current()?.hasPrevious) history.back();
  else location.hash = "";
}

export function linkTo(address: string): string {
  return new URL(`#${address}`, location.href).href;
}
