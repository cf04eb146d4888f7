name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  PYTHON: python  # the launchers try this one first
  PYTHONUTF8: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements*.txt
      - name: Install a real window for the tests
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -qq --no-install-recommends xvfb xdotool openbox
      - name: Test, lint and check types
        if: runner.os == 'Linux' && matrix.python == '3.11'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux' || matrix.python != '3.11'
        run: python tools/launcher.py dev -m pytest -n auto
      - name: Start as a player does
        if: runner.os == 'Windows'
        shell: cmd
        run: play.bat --version
      - name: Start as a player does
        if: runner.os == 'macOS'
        run: ./play.command --version

  app:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]  # a Linux app runs only on systems as new as its builder
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/launcher.py dev -m tools.build_app
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ runner.os }}
          path: dist/portales-*
          if-no-files-found: error

  release:
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: apps
          merge-multiple: true
      - name: Attach the three apps to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" apps/* --clobber
