apiVersion: v1
kind: Service
metadata:
  name: pxxd
spec:
  selector: {app: pxxd}
  ports:
    - {name: http, port: 80, targetPort: http}
---
# The annotations are those of ingress-nginx. Any balancer that hashes on the Pxx-Project header will do.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: pxxd
  annotations:
    nginx.ingress.kubernetes.io/upstream-hash-by: $http_pxx_project
    nginx.ingress.kubernetes.io/proxy-body-size: 128m
    nginx.ingress.kubernetes.io/proxy-read-timeout: "900"
spec:
  ingressClassName: nginx
  tls:
    - {hosts: [pxx.example.org], secretName: pxxd-tls}
  rules:
    - host: pxx.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: pxxd, port: {name: http}}
