name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        node: [20, 26]
    container:
      # Debian, as root, so that .ci/run can install Chromium and PostgreSQL.
      image: node:${{ matrix.node }}-bookworm
      # Tests kill processes that an init must reap, and Chromium needs more than Docker's 64 MB of /dev/shm.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: .ci/run
