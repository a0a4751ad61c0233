apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: pxxd
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: pxxd}
  minReplicas: 3
  maxReplicas: 12
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
  # A replica that goes takes its warm tables with it.
  behavior:
    scaleDown: {stabilizationWindowSeconds: 1800}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pxxd
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: pxxd}
