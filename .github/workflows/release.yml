name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archives:
    strategy:
      matrix:
        include:
          # The oldest system on offer, so that the program runs on most others.
          - target: x86_64-unknown-linux-gnu
            system: ubuntu-22.04
          - target: x86_64-pc-windows-gnu
            system: ubuntu-24.04
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: archives
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
