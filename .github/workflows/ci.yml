name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # As root on Debian, .ci/run installs the browsers and the databases that the tests need.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Run every check
        env:
          LANG: C.UTF-8
        run: |
          # The runner's user owns the default home folder and the checkout, which Firefox and git refuse as root.
          export HOME=/root
          chown -R root .
          .ci/run
