# Runs every check, and offers the built site as a zip on the run's page.
name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      base:
        description: The address at which the zip will be served, for previews in chats
        required: false

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: .ci/run
      - run: .venv/bin/wartable build --base "$BASE"
        env:
          BASE: ${{ inputs.base }}
      - uses: actions/upload-artifact@v4
        with:
          name: war-table
          path: dist
