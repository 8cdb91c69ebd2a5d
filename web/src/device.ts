// Choices that belong to this device, and that the page needs before the engine has loaded.

type Name = "sound" | "theme";

export function recall(name: Name): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string): void {
  try {
    localStorage.setItem(name, value);
  } catch {
    // Where the browser refuses storage, the choice lasts until the next reload.
  }
}
