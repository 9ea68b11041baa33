# Builds the release archive for each platform. A version tag also drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
        include:
          # An older system than the runner's, so that the binary asks for an old glibc.
          - os: ubuntu-latest
            container: buildpack-deps:jammy
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - name: Install the gamepad library's headers
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes pkg-config libudev-dev
      - name: Build the archive
        run: cargo xtask archive
      - name: Check that this platform plays the recorded matches to the same checksums
        run: for replay in tests/fixtures/*.replay; do target/release/bulwark replay "$replay" --verify; done
      - uses: actions/upload-artifact@v4
        with:
          name: bulwark-${{ runner.os }}-${{ runner.arch }}
          path: target/dist/*.zip
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" ./*.zip --draft --generate-notes
