apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: non-root
spec:
  rules:
    - name: run-as-non-root
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        failureAction: Enforce
        message: Set runAsNonRoot to true.
        pattern:
          spec:
            containers:
              - securityContext:
                  runAsNonRoot: true
