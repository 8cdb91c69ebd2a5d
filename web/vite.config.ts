import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { buildTargets, oldestBrowsers } from "./browsers.ts";
import { firstPage } from "./first-page.ts";

// A link's preview needs the full address of its picture. Nothing else depends on where the site is.
const siteUrl = process.env.SITE_URL?.replace(/\/?$/, "/") ?? "";

export default defineConfig({
  // Relative addresses let the site work from any folder.
  base: "./",
  define: { FIRST_PAGE: firstPage() },
  build: {
    target: buildTargets,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
  },
  plugins: [
    {
      name: "placeholders",
      transformIndexHtml: (html) =>
        html.replace("OLDEST_BROWSERS", oldestBrowsers).replace("SITE_URL", siteUrl),
    },
    VitePWA({
      injectRegister: false,
      // Icons are fetched only for installing, and are not needed offline.
      includeManifestIcons: false,
      // Without skipWaiting, a new release waits until the player takes it, or closes every tab.
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm}"],
        // The engine is larger than the default allows, and without it nothing works offline.
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
        navigateFallback: null,
        // Chat apps add queries of their own to a link.
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: "Mastermind",
        short_name: "Mastermind",
        description: "Break the secret code, with a coach.",
        theme_color: "#5d3f28",
        background_color: "#f6f0e6",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          // The pegs keep within the icon's safe zone, so the same picture can be masked.
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        ],
      },
    }),
  ],
});
