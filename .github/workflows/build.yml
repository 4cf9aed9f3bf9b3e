name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: nearmiss-page
          path: target/web/nearmiss.html
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-latest, program: nearmiss }
          - { platform: windows, runner: windows-latest, program: nearmiss.exe }
          - { platform: macos, runner: macos-latest, program: nearmiss }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      # Lessons and catalogues are compiled in, and must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo build --locked --release
      - run: target/release/${{ matrix.program }} check tests/fixtures/format-1/*.toml
      - uses: actions/upload-artifact@v4
        with:
          name: nearmiss-${{ matrix.platform }}
          path: target/release/${{ matrix.program }}
          if-no-files-found: error
