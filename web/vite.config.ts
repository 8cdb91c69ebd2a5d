import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { buildTargets, oldestBrowsers } from "./browsers.ts";
import { firstPage } from "./first-page.ts";

export default defineConfig({
  // Relative addresses let the site work from any folder.
  base: "./",
  define: { FIRST_PAGE: firstPage() },
  build: { target: buildTargets, modulePreload: { polyfill: false } },
  plugins: [
    {
      name: "oldest-browsers",
      transformIndexHtml: (html) => html.replace("OLDEST_BROWSERS", oldestBrowsers),
    },
    VitePWA({
      injectRegister: false,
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
          { src: "icon.svg", sizes: "any", type: "image/svg+xml", purpose: "any maskable" },
        ],
      },
    }),
  ],
});
