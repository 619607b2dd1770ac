replicas: 2
image:
  repository: registry.example.com/shop
  tag: ""
securityContext:
  runAsNonRoot: true
