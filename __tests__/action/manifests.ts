export const policy = (name: string, container: string, action = 'Enforce') => `apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: ${name}
spec:
  rules:
    - name: check
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        failureAction: ${action}
        message: The container breaks ${name}.
        pattern:
          spec:
            containers:
              - ${container}
`;

/** Its image is on line 9, and its pull policy on line 10. */
export const pod = (name: string, image: string, pullPolicy = 'Always') => `apiVersion: v1
kind: Pod
metadata:
  name: ${name}
  namespace: shop
spec:
  containers:
    - name: main
      image: ${image}
      imagePullPolicy: ${pullPolicy}
`;

export const BASE = {
  'policies/pinned.yaml': policy('pinned', 'image: "!*:latest"'),
  'policies/pull.yaml': policy('pull', 'imagePullPolicy: Always'),
  'apps/web.yaml': pod('web', 'web:1'),
  'apps/cart.yaml': pod('cart', 'cart:1'),
};

export const BREAKING = { 'apps/web.yaml': pod('web', 'web:latest') };
export const HARMLESS = { 'apps/web.yaml': pod('web', 'web:2') };
export const FIXABLE = { 'apps/web.yaml': pod('web', 'web:1', 'Never') };

export function manyBreaking(count: number) {
  return { 'apps/many.yaml': Array.from({ length: count }, (_, index) => pod(`p${index}`, 'a:latest')).join('---\n') };
}
