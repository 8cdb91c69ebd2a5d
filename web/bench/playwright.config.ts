import { defineConfig } from "@playwright/test";

// The benchmark is no test. The runner is what lets Node 20 run TypeScript.
export default defineConfig({
  testMatch: "speed.ts",
  reporter: "dot",
  timeout: 900_000,
  outputDir: "../../target/web-bench",
});
