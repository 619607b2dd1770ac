apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: redundant-in-prod
spec:
  rules:
    - name: two-replicas
      match:
        any:
          - resources:
              kinds: [Deployment]
              namespaces: ["*-prod"]
      validate:
        failureAction: Enforce
        message: Run at least two replicas in production.
        pattern:
          spec:
            replicas: ">=2"
