apiVersion: apps/v1
kind: Deployment
metadata:
  name: pxxd
spec:
  selector:
    matchLabels: {app: pxxd}
  template:
    metadata:
      labels: {app: pxxd}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "7457"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Running builds finish, and then the bucket gets ten seconds.
      terminationGracePeriodSeconds: 330
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: pxxd
          image: pxxd
          # The daemon sees the node's cores, not the container's share, so workers and threads are given.
          args:
            - --listen=0.0.0.0:7457
            - --s3=https://s3.example.org/pxx
            - --workers=4
            - --threads=4
            - --max-build-memory=2G
            - --warm-memory=1G
            - --cache-size=10G
            - --team-quota=1G
          envFrom:
            - secretRef: {name: pxxd-bucket}
          ports:
            - {name: http, containerPort: 7457}
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 3
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
          resources:
            requests: {cpu: "4", memory: 6Gi, ephemeral-storage: 30Gi}
            limits: {memory: 10Gi, ephemeral-storage: 40Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tokens, mountPath: /run/pxxd, readOnly: true}
      volumes:
        - {name: data, emptyDir: {}}
        - name: tokens
          secret: {secretName: pxxd-tokens}
