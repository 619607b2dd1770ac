apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  replicas: ${SHOP_REPLICAS:=1}
  selector:
    matchLabels:
      app: shop
  template:
    metadata:
      labels:
        app: shop
    spec:
      containers:
        - name: shop
          image: registry.example.com/shop:${SHOP_TAG}
