object:
  metadata: { labels: { app: web, tier: db }, annotations: { a/x: "1", a/z: "1" } }
  spec:
    {
      one: 1,
      text: abc,
      flag: false,
      memory: 512Mi,
      wait: 90s,
      numbers: [1, 2],
      items: [{ k: 1, v: a }, { k: 2, v: b }],
      inner: { k: 1 },
    }
cases:
  - name: wildcards and negation
    patterns: [{ text: "a*" }, { text: "?" }, { text: "!abc" }, { text: "x | a?c" }, { text: "a* & !*c" }]
    results: [pass, fail, fail, pass, fail]
  - name: numbers, quantities and durations compare by amount
    patterns:
      [{ one: ">=1" }, { one: ">1" }, { memory: "<1Gi" }, { memory: "0.5Gi" }, { wait: "<=1m" }, { wait: 1m30s }]
    results: [pass, fail, pass, pass, fail, pass]
  - name: ranges
    patterns: [{ one: 1-10 }, { one: 1!-10 }, { memory: 128Mi-1Gi }, { one: 2!-10 }]
    results: [pass, fail, pass, pass]
  - name: a missing scalar is zero for amounts and a mismatch for text
    patterns: [{ gone: "<5" }, { gone: "!x" }, { gone: "*" }, { gone: null }, { gone: false }]
    results: [pass, fail, fail, pass, fail]
  - name: quoted booleans and numbers match
    patterns: [{ flag: "false" }, { flag: true }, { one: "1" }, { one: 1 }]
    results: [pass, fail, pass, pass]
  - name: the first item of a list pattern applies to every item
    patterns:
      [
        { numbers: [">0"] },
        { numbers: [1, 2] },
        { numbers: "<3" },
        { items: [{ v: "?" }] },
        { items: [{ v: a }] },
        { items: [] },
      ]
    results: [pass, fail, pass, pass, fail, fail]
  - name: a condition picks list items
    patterns: [{ items: [{ (k): 1, v: a }] }, { items: [{ (k): 2, v: a }] }, { items: [{ (k): 3, v: a }] }]
    results: [pass, fail, skip]
  - name: every condition of a map must hold
    patterns: [{ (one): 1, (text): x, flag: true }, { (gone): 1, flag: true }, { (one): 1, flag: true }]
    results: [skip, skip, fail]
  - name: an equality anchor tests only what is present
    patterns: [{ =(gone): 1 }, { =(one): 2 }, { =(gone): 1, text: x }]
    results: [pass, fail, fail]
  - name: a negation anchor forbids the key
    patterns: [{ X(gone): "null" }, { X(flag): "null" }]
    results: [pass, fail]
  - name: an existence anchor needs one item for each pattern
    patterns: [{ ^(items): [{ v: b }] }, { ^(items): [{ v: b }, { v: c }] }, { ^(gone): [{ v: b }] }]
    results: [pass, fail, pass]
  - name: a global anchor skips the rule, unless its key is missing
    patterns: [{ inner: { <(k): 2 }, text: x }, { inner: { <(k): 1 }, text: x }, { <(gone): 1, text: x }]
    results: [skip, fail, fail]
  - name: a skip below an equality anchor yields to the other anchors
    patterns:
      [
        { =(inner): { (k): 2 }, text: x },
        { =(inner): { (k): 2 }, =(one): 1, text: x },
        { =(inner): { <(k): 2 }, =(one): 1, text: x },
      ]
    results: [skip, fail, skip]
  - name: a failure beside an anchor whose key is missing is an error
    patterns: [{ ^(gone): [{ k: 1 }], text: x }, { ^(gone): [{ k: 1 }], X(text): "null" }]
    results: [error, fail]
  - name: variables and references
    patterns:
      - { one: "{{ request.object.spec.inner.k }}" }
      - { one: ">{{ request.object.spec.inner.k }}" }
      - { one: "{{ request.object.spec.gone }}" }
      - { one: 1, numbers: "$(<=./../one)" }
    results: [pass, fail, error, fail]
  - name: keys of labels and annotations may hold wildcards
    rules:
      - validate: { pattern: { metadata: { annotations: { a/*: "1" } } } }
      - validate: { pattern: { metadata: { annotations: { X(a/*): "null" } } } }
      - validate: { pattern: { metadata: { labels: { (ap?): web, tier: x } } } }
      - validate: { pattern: { metadata: { labels: { z*: "?*" } } } }
      - validate: { pattern: { spec: { on*: 1 } } }
    results: [pass, fail, fail, fail, fail]
  - name: anyPattern is skipped only if nothing passed or failed
    rules:
      - validate: { anyPattern: [{ spec: { one: 2 } }, { spec: { one: 1 } }] }
      - validate: { anyPattern: [{ spec: { one: 2 } }, { spec: { (one): 2 } }] }
      - validate: { anyPattern: [{ spec: { (one): 2 } }, { spec: { (one): 3 } }] }
    results: [pass, fail, skip]
  - name: assertion trees
    rules:
      - validate: { assert: { object: { spec: { (length(numbers)): 2 } } } }
      - validate: { assert: { object: { spec: { one: 2 } } } }
    results: [pass, fail]
