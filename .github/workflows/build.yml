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
          - { platform: linux, runner: ubuntu-latest, artifact: nearmiss.tar.gz }
          - { platform: windows, runner: windows-latest, artifact: nearmiss.exe }
          - { platform: macos, runner: macos-latest, artifact: nearmiss.tar.gz }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo build --locked --release
      - run: target/release/nearmiss check tests/fixtures/format-1/pong.toml tests/fixtures/format-1/flappy.toml tests/fixtures/format-1/probe-rect.toml
      - if: matrix.platform == 'windows'
        shell: pwsh
        run: |
          target/release/nearmiss trace tests/fixtures/format-1/pong.toml > pong.csv
          if (Compare-Object (Get-Content pong.csv) (Get-Content tests/fixtures/format-1/pong.csv)) { exit 1 }
      # An artifact keeps no permissions, so the run bit travels in an archive.
      - if: matrix.platform != 'windows'
        run: tar -czf nearmiss.tar.gz nearmiss
        working-directory: target/release
      - uses: actions/upload-artifact@v4
        with:
          name: nearmiss-${{ matrix.platform }}
          path: target/release/${{ matrix.artifact }}
          if-no-files-found: error
