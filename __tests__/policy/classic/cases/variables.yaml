object:
  spec:
    {
      one: 1,
      key: one,
      nothing: null,
      template: "{{ request.object.kind }}",
      numbers: [1, 2],
      groups: [{ ids: [1, 2] }, { ids: [3] }],
    }
parts:
  - &holds { key: 1, operator: Equals, value: 1 }
  - &fails { key: 1, operator: Equals, value: 2 }
  - &broken { key: "{{ request.object.spec.gone }}", operator: Equals, value: 1 }
  - &isOne { deny: { conditions: [{ key: "{{ v }}", operator: Equals, value: 1 }] } }
cases:
  - name: conditions stop at the first that decides, but `all` is read even after `any` fails
    rules:
      - validate: { deny: { conditions: { any: [*holds, *broken] } } }
      - validate: { deny: { conditions: { all: [*fails, *broken] } } }
      - validate: { deny: { conditions: { any: [*fails], all: [*broken] } } }
    results: [fail, pass, error]
  - name: an empty `any` never holds, and no conditions always do
    rules:
      - validate: { deny: { conditions: { any: [] } } }
      - validate: { deny: { conditions: [] } }
      - validate: { deny: {} }
    results: [pass, fail, fail]
  - name: preconditions
    rules:
      - { preconditions: { all: [*holds, *fails] }, validate: { deny: {} } }
      - { preconditions: { any: [*fails, *holds] }, validate: { deny: {} } }
      - { preconditions: [*broken], validate: { deny: {} } }
    results: [skip, fail, error]
  - name: a context entry is harmless until a query names it
    rules:
      - { context: [{ name: v, variable: { jmesPath: request.object.gone } }], validate: { deny: {} } }
      - { context: [{ name: v, variable: { jmesPath: request.object.gone } }], validate: *isOne }
      - context: [{ name: v, variable: { jmesPath: request.object.gone } }]
        validate: { deny: { conditions: [{ key: "{{ request.object.spec.one || v }}", operator: Equals, value: 1 }] } }
    results: [fail, error, error]
  - name: a default absorbs a missing key and null, which is otherwise an error
    rules:
      - { context: [{ name: v, variable: { jmesPath: request.object.gone, default: 1 } }], validate: *isOne }
      - { context: [{ name: v, variable: { jmesPath: request.object.spec.nothing, default: 1 } }], validate: *isOne }
      - { context: [{ name: v, variable: { jmesPath: request.object.spec.nothing } }], validate: *isOne }
    results: [fail, fail, error]
  - name: an entry sees those before it
    rules:
      - {
          context:
            [{ name: v, variable: { value: { a: 1 } } }, { name: v, variable: { value: "{{ v }}", jmesPath: a } }],
          validate: *isOne,
        }
      - { context: [{ name: v, variable: { jmesPath: w } }, { name: w, variable: { value: 1 } }], validate: *isOne }
    results: [fail, error]
  - name: nested, shallow and escaped variables
    rules:
      - mutate:
          patchStrategicMerge:
            spec:
              nested: "{{ request.object.spec.{{ request.object.spec.key }} }}"
              deep: "a {{ request.object.spec.template }}"
              shallow: "a {{- request.object.spec.template }}"
              escaped: '\{{ kept }} \$(KEPT)'
              text: "a {{ request.object.spec.numbers }}"
              key: "{{@}}!"
              "{{ request.object.spec.key }}More": 2
    results: [pass]
    after:
      deep: a Thing
      escaped: "{{ kept }} $(KEPT)"
      groups: [{ ids: [1, 2] }, { ids: [3] }]
      key: one!
      nested: 1
      nothing: null
      numbers: [1, 2]
      one: 1
      oneMore: 2
      shallow: "a {{ request.object.kind }}"
      template: "{{ request.object.kind }}"
      text: "a [1,2]"
  - name: elements and their indexes at each depth
    rules:
      - validate:
          foreach:
            - list: request.object.spec.groups
              foreach:
                - list: element.ids
                  deny:
                    conditions:
                      - {
                          key: "{{ element0.ids }} {{ elementIndex0 }} {{ element1 }} {{ elementIndex }}",
                          operator: Equals,
                          value: "[3] 1 3 0",
                        }
    results: [fail]
  - name: a foreach that judges no element gives no result
    rules:
      - validate: { foreach: [{ list: request.object.spec.gone, deny: {} }] }
      - validate: { foreach: [{ list: request.object.spec.numbers, preconditions: { all: [*fails] }, deny: {} }] }
    results: [none, none]
  - name: only the last element's error counts
    rules:
      - validate:
          {
            foreach:
              [
                {
                  list: request.object.spec.groups,
                  deny: { conditions: [{ key: "{{ length(element.ids[1:] || `1`) }}", operator: Equals, value: 0 }] },
                },
              ],
          }
      - validate:
          {
            foreach:
              [
                {
                  list: reverse(request.object.spec.groups),
                  deny: { conditions: [{ key: "{{ length(element.ids[1:] || `1`) }}", operator: Equals, value: 0 }] },
                },
              ],
          }
    results: [error, pass]
  - name: a pattern applies to the element only if that is a map and in scope
    rules:
      - validate: { foreach: [{ list: request.object.spec.groups, pattern: { ids: ">0" } }] }
      - validate:
          { foreach: [{ list: request.object.spec.groups, elementScope: false, pattern: { spec: { one: 1 } } }] }
      - validate: { foreach: [{ list: request.object.spec.numbers, pattern: { spec: { one: "{{ element }}" } } }] }
      - validate:
          { foreach: [{ list: request.object.spec.numbers, elementScope: true, pattern: { spec: { one: 1 } } }] }
    results: [pass, pass, fail, error]
  - name: a mutation fails on a broken variable anywhere in its rule, and ends the policy's mutations
    rules:
      - { preconditions: { any: [*holds, *broken] }, mutate: { patchStrategicMerge: { spec: { two: 2 } } } }
      - mutate: { patchStrategicMerge: { spec: { three: 3 } } }
    results: [error, none]
