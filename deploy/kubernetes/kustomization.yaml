# Set the image here, the bucket in deployment.yaml and the host in service.yaml. docs/operations.md has the secrets.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
images:
  - {name: pxxd, newName: registry.example.org/pxxd, newTag: 0.1.0}
