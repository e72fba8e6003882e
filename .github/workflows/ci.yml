name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  stage:
    name: ${{ matrix.stage }} on Debian ${{ matrix.debian }}
    runs-on: ubuntu-latest
    container:
      image: debian:${{ matrix.debian }}
      # Tests wait for the programs that they kill to be reaped, and Chromium needs shared memory.
      options: --init --shm-size=1g
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        debian: [12]
        stage: [tests, packages, imgui, windows, sanitizers, lint]
        include:
          - debian: 13
            stage: tests
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates zstd bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/earshot-lint
          key: ${{ matrix.stage }}-${{ matrix.debian }}-${{ github.sha }}
          restore-keys: ${{ matrix.stage }}-${{ matrix.debian }}-
      - if: matrix.stage == 'imgui' || matrix.stage == 'lint'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run ${{ matrix.stage }}

  package:
    name: Package for ${{ matrix.system }}
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    strategy:
      matrix:
        system: [linux, windows]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/package ${{ matrix.system == 'windows' && 'windows' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/packages/earshot*
          if-no-files-found: error

  release:
    name: Attach the packages to the tag
    needs: [stage, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
