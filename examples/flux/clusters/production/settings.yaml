apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: flux-system
data:
  SHOP_TAG: 1.4.2
  SHOP_REPLICAS: "3"
