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
    # Debian packages all three browsers, which Ubuntu does not.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - name: Trust the checkout, which another user owns
        run: git config --global --add safe.directory '*'
      - name: Run every check
        run: GATE_REPORT="$RUNNER_TEMP/gate.md" bash .ci/run
      - name: Show what the rules moved
        if: ${{ !cancelled() }}
        run: if [ -f "$RUNNER_TEMP/gate.md" ]; then cat "$RUNNER_TEMP/gate.md" >> "$GITHUB_STEP_SUMMARY"; fi
