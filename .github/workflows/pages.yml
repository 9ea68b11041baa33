# Publishes the web client as a static site on GitHub Pages. docs/browser.md has the steps for a fork.
name: Pages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
          rustup default stable
      - name: Build the web client
        run: cargo xtask web
      - name: Leave out the gzipped twins, since Pages compresses by itself
        run: rm target/web/*.gz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.site.outputs.page_url }}
    steps:
      - id: site
        uses: actions/deploy-pages@v4
      - name: Say how to use it
        env:
          PAGE: ${{ steps.site.outputs.page_url }}
        run: echo "Host with \`bulwark host --internet --page $PAGE\`" >>"$GITHUB_STEP_SUMMARY"
