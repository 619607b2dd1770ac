name: preadmit
on: pull_request

permissions:
  contents: read
  pull-requests: write
  checks: write

concurrency:
  group: preadmit-${{ github.ref }}
  cancel-in-progress: true

jobs:
  preadmit:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        environment: [staging, prod]
    steps:
      - uses: actions/checkout@v7
      - uses: preadmit/preadmit@v0
        with:
          paths: apps/*/${{ matrix.environment }}
          comment-key: ${{ matrix.environment }}
