# Builds the archive on each system, tries it unpacked, and keeps it with the run.
name: Release

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            program: talisman
          - os: windows-latest
            program: talisman-cli.exe
          - os: macos-latest
            program: Talisman.app/Contents/MacOS/talisman
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: python -m tools.release --out release
      - name: Try the archive, unpacked elsewhere
        env:
          PROGRAM: ${{ matrix.program }}
          TALISMAN_HOME: ${{ runner.temp }}/home
        run: |
          python -c 'import shutil, sys; shutil.unpack_archive(*sys.argv[1:])' release/* "$RUNNER_TEMP/unpacked"
          cd "$RUNNER_TEMP/unpacked"
          cd talisman-*
          "./$PROGRAM" check docs/examples/dungeon
          "./$PROGRAM" preview card ogre ../ogre.png
          "./$PROGRAM" simulate --games 4 --seed 1 --seats normal,random --max-rounds 60 --jobs 2 --verify
      - uses: actions/upload-artifact@v5
        with:
          name: talisman-${{ runner.os }}
          path: release/*
          if-no-files-found: error
