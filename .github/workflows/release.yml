# Builds the downloads for a tag, tries each on its own system, and attaches them to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # An older Linux, so that the binary asks for an older C library.
          - { system: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { system: windows-2025, target: x86_64-pc-windows-msvc }
          - { system: macos-15, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: scripts/package downloads "$TARGET"
      - run: test "$(target/release/anneau perft 5 | tail -n 1)" = 4865609
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: downloads

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum anneau-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" anneau-* SHA256SUMS --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
