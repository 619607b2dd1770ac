name: preadmit
on: pull_request_target

permissions:
  contents: read
  pull-requests: write
  checks: write

concurrency:
  group: preadmit-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  preadmit:
    runs-on: ubuntu-latest
    steps:
      # This checks out the base. Do not give it the pull request's ref: preadmit reads that from git's objects.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: preadmit/preadmit@v0
