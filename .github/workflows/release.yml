name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux-x64, runner: ubuntu-24.04 }
          - { target: linux-arm64, runner: ubuntu-24.04-arm }
          - { target: darwin-arm64, runner: macos-15 }
          - { target: darwin-x64, runner: macos-15-intel }
          - { target: windows-x64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: ./compile.sh --target ${{ matrix.target }}
      - run: scripts/smoke.sh dist/release/dsx-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            dist/release/dsx-*
            dist/release/THIRD_PARTY_NOTICES.txt

  deno-compile:
    runs-on: ubuntu-24.04
    # A second route to the same binary: it is tried, and a release does not wait on it.
    continue-on-error: true
    steps:
      - uses: actions/checkout@v5
      - run: ./compile.sh --deno
      - run: scripts/smoke.sh dist/dsx

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: dist/release
          merge-multiple: true
      - run: ./compile.sh --packages dist/release && mv dist/packages/*.tgz dist/release
      - run: sha256sum dsx-* THIRD_PARTY_NOTICES.txt > SHA256SUMS
        working-directory: dist/release
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/release/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
