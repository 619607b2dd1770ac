apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: memory-request
spec:
  rules:
    - name: default-memory-request
      match:
        any:
          - resources:
              kinds: [Pod]
      mutate:
        patchStrategicMerge:
          spec:
            containers:
              - (name): "*"
                resources:
                  requests:
                    +(memory): 64Mi
