object:
  apiVersion: v1
  kind: Pod
  spec:
    hostname: h
    containers: [{ name: a, image: "nginx:1", workingDir: /a }, { name: b, image: "ghcr.io/x/b:latest" }]
cases:
  - name: a patch that changes nothing is skipped
    patches: [{ hostname: h }, { +(hostname): other }, { volumes: [{}] }]
    results: [skip, skip, skip]
  - name: a condition outside a list decides the whole patch
    patches: [{ (hostname): x, subdomain: one }, { (hostname): h, nodeName: two }]
    results: [skip, pass]
    after:
      containers: [{ image: nginx:1, name: a, workingDir: /a }, { image: ghcr.io/x/b:latest, name: b }]
      hostname: h
      nodeName: two
  - name: a condition in a list picks items by name
    patches: [{ containers: [{ (image): "*:latest", imagePullPolicy: Always }] }]
    results: [pass]
    after:
      containers:
        [{ image: ghcr.io/x/b:latest, imagePullPolicy: Always, name: b }, { image: nginx:1, name: a, workingDir: /a }]
      hostname: h
  - name: a global anchor in a list decides the whole patch
    patches:
      [
        { containers: [{ <(image): "quay.io/*" }], subdomain: one },
        { containers: [{ <(image): "ghcr.io/*" }], nodeName: two },
      ]
    results: [skip, pass]
    after:
      containers: [{ image: nginx:1, name: a, workingDir: /a }, { image: ghcr.io/x/b:latest, name: b }]
      hostname: h
      nodeName: two
  - name: the first item decides an addition for all
    patches: [{ containers: [{ (name): "*", +(workingDir): /z }] }, { containers: [{ (name): "*", +(tty): true }] }]
    results: [skip, pass]
    after:
      containers:
        [{ image: nginx:1, name: a, tty: true, workingDir: /a }, { image: ghcr.io/x/b:latest, name: b, tty: true }]
      hostname: h
  - name: a new item goes first, and loses its empty maps
    patches: [{ containers: [{ name: c, image: c, resources: {} }] }]
    results: [pass]
    after:
      containers:
        [{ image: c, name: c }, { image: nginx:1, name: a, workingDir: /a }, { image: ghcr.io/x/b:latest, name: b }]
      hostname: h
  - name: null and directives remove
    patches: [{ hostname: null }, { containers: [{ (image): "nginx*", $patch: delete }] }]
    results: [pass, pass]
    after:
      containers: [{ image: ghcr.io/x/b:latest, name: b }]
  - name: a number that replaces a string stays text
    patches: [{ hostname: 5 }]
    results: [pass]
    after:
      containers: [{ image: nginx:1, name: a, workingDir: /a }, { image: ghcr.io/x/b:latest, name: b }]
      hostname: "5"
  - name: later rules see the object as changed, and the images as they came
    patches:
      - { containers: [{ name: a, image: "other:2" }] }
      - { hostname: "{{ request.object.spec.containers[0].image }} {{ images.containers.a.reference }}" }
    results: [pass, pass]
    after:
      containers: [{ image: other:2, name: a, workingDir: /a }, { image: ghcr.io/x/b:latest, name: b }]
      hostname: other:2 docker.io/nginx:1
  - name: foreach merges backwards, which keeps the order
    rules:
      - mutate:
          foreach:
            - list: request.object.spec.containers
              patchStrategicMerge:
                { spec: { containers: [{ name: "{{ element.name }}", workingDir: "/{{ elementIndex }}" }] } }
    results: [pass]
    after:
      containers: [{ image: nginx:1, name: a, workingDir: /0 }, { image: ghcr.io/x/b:latest, name: b, workingDir: /1 }]
      hostname: h
  - name: foreach follows `order`, and each entry sees the one before
    rules:
      - mutate:
          foreach:
            - list: request.object.spec.containers
              order: Descending
              patchesJson6902: "- {op: add, path: /spec/containers/0/args/-, value: '{{ element.name }}{{ elementIndex }}'}"
            - list: request.object.spec.containers[0].args
              patchesJson6902: "- {op: add, path: /spec/containers/1/args/-, value: '{{ element }}'}"
    results: [pass]
    after:
      containers:
        [
          { args: [b1, a0], image: nginx:1, name: a, workingDir: /a },
          { args: [b1, a0], image: ghcr.io/x/b:latest, name: b },
        ]
      hostname: h
  - name: foreach over a missing list is an error for a plain path only
    rules:
      - mutate:
          {
            foreach: [{ list: "request.object.spec.initContainers[]", patchStrategicMerge: { spec: { hostname: x } } }],
          }
      - mutate:
          { foreach: [{ list: request.object.spec.initContainers, patchStrategicMerge: { spec: { hostname: x } } }] }
    results: [skip, error]
  - name: a JSON patch may remove what is missing, but not replace it
    rules:
      - mutate: { patchesJson6902: "- {op: remove, path: /spec/subdomain}" }
      - mutate: { patchesJson6902: "- {op: replace, path: /spec/subdomain, value: x}" }
    results: [skip, error]
  - name: digests are checked without a registry
    rules:
      - verifyImages: [{ imageReferences: ["*"], required: false, mutateDigest: false }]
      - verifyImages: [{ imageReferences: ["quay.io/*"], required: false, mutateDigest: false }]
    results: [fail, none]
