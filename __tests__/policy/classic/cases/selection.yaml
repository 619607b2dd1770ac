object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: { labels: { app: web }, annotations: { a/x: "1" } }
  spec:
    template:
      metadata: { labels: { inner: here } }
      spec: { containers: [{ name: a, image: "nginx:1" }, { name: b, image: "b:1" }] }
parts:
  - &deny { deny: {} }
  - &fails { key: 1, operator: Equals, value: 2 }
  - &broken { key: "{{ request.object.spec.gone }}", operator: Equals, value: 1 }
cases:
  - name: forms of a kind
    rules:
      - { resources: { kinds: [apps/v1/Deployment] }, validate: *deny }
      - { resources: { kinds: [v1/Deployment] }, validate: *deny }
      - { resources: { kinds: ["apps/*/Deploy*"] }, validate: *deny }
      - { resources: { kinds: [batch/v1/Deployment] }, validate: *deny }
      - { resources: { kinds: [Deployment/scale] }, validate: *deny }
    results: [fail, fail, fail, none, none]
  - name: names, labels, annotations and operations
    rules:
      - { resources: { names: ["sub*"] }, validate: *deny }
      - { resources: { names: [other] }, validate: *deny }
      - { resources: { selector: { matchLabels: { "a*": "w*" } } }, validate: *deny }
      - {
          resources: { selector: { matchExpressions: [{ key: app, operator: NotIn, values: [web] }] } },
          validate: *deny,
        }
      - { resources: { annotations: { a/*: "?" } }, validate: *deny }
      - { resources: { operations: [DELETE] }, validate: *deny }
    results: [fail, none, fail, none, fail, none]
  - name: the criteria of an exclusion must all hold
    rules:
      - { exclude: { resources: { names: [subject], annotations: { a/x: "1" } } }, validate: *deny }
      - { exclude: { resources: { names: [subject], annotations: { a/x: "2" } } }, validate: *deny }
      - { exclude: { any: [{ resources: { names: [other] } }, { resources: { names: [subject] } }] }, validate: *deny }
      - { exclude: { all: [{ resources: { names: [other] } }, { resources: { names: [subject] } }] }, validate: *deny }
      - { exclude: { resources: { names: [subject] }, clusterRoles: [admin] }, validate: *deny }
    results: [none, fail, none, fail, fail]
  - name: applyRules One stops after the first rule that passes or fails
    spec: { applyRules: One }
    rules:
      - { preconditions: [*fails], validate: *deny }
      - validate: *deny
      - validate: *deny
    results: [skip, fail, none]
  - name: autogen moves patterns and variables into the template
    kinds: [Pod]
    rules:
      - validate: { pattern: { metadata: { labels: { inner: here } } } }
      - validate: { deny: { conditions: [{ key: "{{ request.object.metadata.name }}", operator: Equals, value: x }] } }
      - validate: { foreach: [{ list: request.object.spec.containers, pattern: { image: "nginx*" } }] }
      - validate: { podSecurity: { level: baseline } }
      - validate: { assert: { object: { metadata: { labels: { inner: here } } } } }
    results: [pass, error, fail, pass, pass]
  - name: autogen moves a patch into the template, and drops its targets
    kinds: [Pod]
    rules:
      - mutate:
          {
            targets: [{ apiVersion: v1, kind: ConfigMap }],
            patchStrategicMerge: { metadata: { labels: { more: added } } },
          }
    results: [pass]
    after:
      template:
        {
          metadata: { labels: { inner: here, more: added } },
          spec: { containers: [{ image: nginx:1, name: a }, { image: b:1, name: b }] },
        }
  - name: one rule with names turns autogen off for all
    kinds: [Pod]
    rules:
      - validate: *deny
      - { resources: { kinds: [Service], names: [x] }, validate: *deny }
    results: [none, none]
  - name: the annotation picks the controllers
    kinds: [Pod]
    annotations: { pod-policies.kyverno.io/autogen-controllers: "Job,CronJob" }
    rules: [validate: *deny]
    results: [none]
  - name: a versioned Pod alone gets no autogen
    kinds: [v1/Pod]
    rules: [validate: *deny]
    results: [none]
  - name: an exception covers the rules that it names
    exceptions: [{ ruleNames: [rule0] }]
    rules: [validate: *deny, validate: *deny]
    results: [skip, fail]
  - name: an exception must name autogen rules as such
    kinds: [Pod]
    exceptions: [{ ruleNames: [rule0, "*rule1"] }]
    rules: [validate: *deny, validate: *deny]
    results: [fail, skip]
  - name: an exception's conditions must hold, and a broken one voids the others
    exceptions:
      - { ruleNames: [rule0, rule1], conditions: { any: [*fails] } }
      - { ruleNames: [rule2], conditions: { any: [*broken] } }
      - { ruleNames: [rule1, rule2] }
    rules: [validate: *deny, validate: *deny, validate: *deny]
    results: [fail, skip, fail]
  - name: an exception may lift single controls
    exceptions:
      - { ruleNames: [rule0], podSecurity: [{ controlName: Seccomp, images: ["*"] }] }
      - ruleNames: [rule1]
        podSecurity:
          - { controlName: Seccomp, images: ["*"] }
          - { controlName: Capabilities, images: ["*"] }
          - { controlName: Privilege Escalation, images: ["*"] }
          - { controlName: Running as Non-root }
          - { controlName: Running as Non-root, images: ["*"] }
    rules: [validate: { podSecurity: { level: restricted } }, validate: { podSecurity: { level: restricted } }]
    results: [fail, skip]
