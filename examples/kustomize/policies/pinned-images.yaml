apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: pinned-images
spec:
  rules:
    - name: no-latest
      match:
        any:
          - resources:
              kinds: [Pod]
      exclude:
        any:
          - resources:
              namespaces: [staging]
      validate:
        failureAction: Enforce
        message: Pin the image to a version.
        pattern:
          spec:
            containers:
              - image: "!*:latest"
