name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A bundle needs a system at least as new as the one that built it.
        system: [ubuntu-22.04, windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install --constraint constraints.txt ".[bundle]"
      - run: python launcher/build_bundle.py
      - run: python -m testbed.first_race "$PWD/dist/wordrace/wordrace"
      # An artifact's own archive would lose the permission to run.
      - run: tar -czf wordrace-${{ matrix.system }}.tar.gz -C dist wordrace
      - uses: actions/upload-artifact@v4
        with:
          name: wordrace-${{ matrix.system }}
          path: wordrace-${{ matrix.system }}.tar.gz
