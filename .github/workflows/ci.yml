name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - name: Run every check
        run: bash .ci/run
        env:
          CHROMIUM_PATH: /usr/bin/google-chrome
          GATE_REPORT: ${{ runner.temp }}/gate.md
      - name: Show what the rules moved
        if: ${{ !cancelled() }}
        run: if [ -f "$RUNNER_TEMP/gate.md" ]; then cat "$RUNNER_TEMP/gate.md" >> "$GITHUB_STEP_SUMMARY"; fi
