# Builds the sdist, the wheels and the bundles, and keeps them with the run. It publishes nothing.
name: Packages

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: [.github/workflows/packages.yml, packaging/**, pyproject.toml, uv.lock, Cargo.lock]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v6
        with:
          name: sdist
          path: dist/*.tar.gz
          if-no-files-found: error

  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs the glibc of its runner, so each is the oldest on offer.
        include:
          - { name: linux-x86_64, runner: ubuntu-24.04, target: x86_64 }
          - { name: linux-aarch64, runner: ubuntu-24.04-arm, target: aarch64 }
          - { name: macos-x86_64, runner: macos-15-intel, target: x86_64 }
          - { name: macos-arm64, runner: macos-15, target: aarch64 }
          - { name: windows-amd64, runner: windows-2025, target: x64 }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Build the abi3 wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --locked --out dist

      - name: Install the system libraries that Qt needs
        if: runner.os == 'Linux'
        run: python -c "import run; run.provide_qt_libraries()"
      - name: Try the installed wheel, outside the checkout
        run: |
          python -m pip install dist/*.whl
          git ls-files python >"$RUNNER_TEMP/files.txt"
          cd "$RUNNER_TEMP"
          python -I "$GITHUB_WORKSPACE/.ci/check_wheel.py" files.txt
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.name }}
          path: dist/*.whl
          if-no-files-found: error

      - name: Build and try the bundle
        run: python packaging/bundle.py dist/*.whl --out "$RUNNER_TEMP/bundle"
      - uses: actions/upload-artifact@v6
        with:
          name: bundle-${{ matrix.name }}
          path: ${{ runner.temp }}/bundle/*
          if-no-files-found: error
