name: preadmit
on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  security-events: write

jobs:
  preadmit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: preadmit/preadmit@v0
        id: preadmit
        with:
          sarif-file: preadmit.sarif
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && steps.preadmit.outputs.conclusion != 'error' }}
        with:
          sarif_file: preadmit.sarif
          category: preadmit
