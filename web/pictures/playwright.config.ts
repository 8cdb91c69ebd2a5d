import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// These are no tests. The runner is what lets Node 20 run TypeScript.
export default defineConfig({
  testMatch: "take.ts",
  timeout: tests.timeout,
  use: tests.use,
  outputDir: "../../target/web-pictures",
});
