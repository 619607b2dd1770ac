apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: flux-system
data:
  SHOP_TAG: 1.5.0
  SHOP_REPLICAS: "1"
