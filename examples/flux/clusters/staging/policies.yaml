apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: policies
  namespace: flux-system
spec:
  interval: 10m
  prune: true
  sourceRef:
    kind: GitRepository
    name: flux-system
  path: ./policies
  patches:
    - target:
        kind: ClusterPolicy
      patch: |
        - op: replace
          path: /spec/rules/0/validate/failureAction
          value: Audit
