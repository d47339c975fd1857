# A tag like v1.2.3 drafts a release with an archive for each platform. Run by hand, it only builds.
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
        include:
          # A Linux program needs a C library at least as new as its builder's. Runners with old
          # ones get retired, so an old system runs in a container on the latest runner.
          - os: ubuntu-latest
            container: buildpack-deps:jammy
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install rustup, which the container lacks
        if: matrix.container
        run: |
          curl --proto '=https' --silent --fail https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo +stable archive
      - name: Check that the recorded matches end the same here
        run: |
          target/release/stackmates replay verify --json tests/replays/*.replay |
            diff tests/replays/endings.jsonl -
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum stackmates-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag stackmates-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
