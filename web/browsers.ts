// The oldest browsers that the site is built for. Chrome is held up by `color-mix`, Firefox by
// `:has`, and Safari by WebAssembly SIMD.
const OLDEST = { Chrome: "111", Firefox: "121", Safari: "16.4" };

const versions = Object.entries(OLDEST);

export const buildTargets: string[] = versions.map(([name, from]) => name.toLowerCase() + from);

/** "Chrome 111, Firefox 121, or Safari 16.4" */
export const oldestBrowsers: string = new Intl.ListFormat("en", { type: "disjunction" }).format(
  versions.map((version) => version.join(" ")),
);
