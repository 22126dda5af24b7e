name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: |
            17
            25
          cache: maven
      # The runner comes with Chrome, its driver and Node.js.
      - name: Provide what .ci/run would need root to install
        run: |
          sudo mkdir -p /usr/lib/jvm
          sudo ln -s "$JAVA_HOME_17_X64" /usr/lib/jvm/ci-17
          sudo ln -s "$JAVA_HOME_25_X64" /usr/lib/jvm/ci-25
          sudo apt-get update -qq
          sudo apt-get install -qq postgresql pgbouncer
      - run: .ci/run
