# Three replicas behind HAProxy, sharing a bucket. docs/operations.md has the steps.
name: pxxd

x-replica: &replica
  image: pxxd
  build: {context: .., dockerfile: deploy/Dockerfile}
  command: ["--listen", "0.0.0.0:7457", "--s3", "${PXX_BUCKET:?the bucket, as URL/BUCKET}"]
  environment:
    AWS_ACCESS_KEY_ID: ${AWS_ACCESS_KEY_ID:?}
    AWS_SECRET_ACCESS_KEY: ${AWS_SECRET_ACCESS_KEY:?}
    AWS_REGION: ${AWS_REGION:-us-east-1}
  # The folder, not the file, so that a replaced file of tokens is seen.
  volumes: ["./secrets:/run/pxxd:ro"]
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  stop_grace_period: 330s

services:
  pxxd-1: *replica
  pxxd-2: *replica
  pxxd-3: *replica
  balancer:
    image: haproxy:2.6
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ports: ["127.0.0.1:7457:7457"]
    depends_on: [pxxd-1, pxxd-2, pxxd-3]
    restart: unless-stopped
