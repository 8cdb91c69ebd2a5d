// The chosen theme. The engine stores it, but the page is painted before the engine has loaded, so a
// copy is kept where it can be read at once.

import type { Theme } from "./types";

const KEY = "theme";

export function applyRememberedTheme(): void {
  try {
    document.documentElement.dataset["theme"] = localStorage.getItem(KEY) ?? "system";
  } catch {
    // Where the browser refuses storage, the system's theme shows until the engine has loaded.
  }
}

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset["theme"] = theme;
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // The theme still holds for this visit.
  }
}
