apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: shop
  namespace: argocd
spec:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators:
    - git:
        repoURL: https://git.example.com/acme/fleet.git
        revision: HEAD
        directories:
          - path: apps/shop/overlays/*
  template:
    metadata:
      name: "shop-{{ .path.basename }}"
    spec:
      project: default
      source:
        repoURL: https://git.example.com/acme/fleet.git
        targetRevision: HEAD
        path: "{{ .path.path }}"
      destination:
        server: https://kubernetes.default.svc
        namespace: "shop-{{ .path.basename }}"
