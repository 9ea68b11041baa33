# Runs the tests.
name: Tests

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Debian, because Ubuntu's chromium is a snap. Privileged, because the tests make networks of their own.
    container:
      image: rust:1.95-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - name: Prepare the container
        run: |
          git config --global --add safe.directory "$PWD"
          rustup component add clippy rustfmt
      - uses: actions/cache@v4
        with:
          path: |
            /usr/local/cargo/registry
            target/debug
            target/python
            target/tools
            target/wasm
          key: builds-1.95-${{ hashFiles('Cargo.*', 'game/lab/python/Cargo.*', 'tests/install', 'tests/nostr/requirements.txt') }}
      - run: tests/run
