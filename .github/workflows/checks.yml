name: Checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    # Debian has Chromium and Firefox as plain packages. The tests make namespaces of their own, which needs the privilege.
    container:
      image: rust:trixie
      options: --privileged
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add rustfmt clippy
      - run: .ci/run
