name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  workflow:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: docker://rhysd/actionlint:1.7.12

  linux:
    runs-on: ubuntu-latest
    # The bundle needs a glibc as new as that of the system that built it.
    container: debian:12
    timeout-minutes: 20
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends python3 git ca-certificates
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: dist/mastermind-*.tar.xz
          if-no-files-found: error

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 30
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/dev.py bundle
      - name: Open the build, and play a board in it
        run: python packaging/dev.py test -m built -n 0 tests/end_to_end/test_built.py
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/mastermind-*.zip
          if-no-files-found: error
      - run: python packaging/dev.py test
