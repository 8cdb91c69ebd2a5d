name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # Each release of Rust brings new warnings, which the checks deny. Raise this on purpose, together
  # with the image below.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version-file: web/package.json
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: .ci/run

  archives:
    if: github.ref_type == 'tag'
    needs: check
    strategy:
      matrix:
        include:
          # The program needs the C library that it was built with, so this is an old Linux.
          - { os: ubuntu-24.04, container: "rust:1.95.0-bullseye" }
          - { os: macos-26 }
          - { os: macos-26-intel }
          - { os: windows-2025 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/release program
      - run: target/archive/mastermind < tests/cases/sample-game.txt | grep "You win"
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.os }}
          path: target/dist/mastermind-*

  site:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version-file: web/package.json
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/release site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v7
        with:
          name: dist-site
          path: target/dist/mastermind-*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  release:
    needs: [archives, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum mastermind-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes mastermind-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: [archives, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
