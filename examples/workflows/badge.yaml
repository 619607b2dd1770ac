name: preadmit badge
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write

jobs:
  badge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: preadmit/preadmit@v0
        with:
          badge-branch: badges
          fail-on: never
