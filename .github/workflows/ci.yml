name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: .ci/run

  archives:
    if: github.ref_type == 'tag'
    needs: check
    strategy:
      matrix:
        include:
          # The oldest Linux on offer, as the program needs the C library that it was built with.
          - { os: ubuntu-22.04, parts: program site }
          - { os: macos-latest, parts: program }
          - { os: windows-latest, parts: program }
    runs-on: ${{ matrix.os }}
    env:
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/release ${{ matrix.parts }}
      - run: target/release/mastermind < tests/cases/sample-game.txt | grep "You win"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: target/dist/mastermind-*
      - if: contains(matrix.parts, 'site')
        uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  release:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum mastermind-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes mastermind-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
