# Prometheus rules for a scrape job named pxxd.
groups:
  - name: pxxd
    rules:
      - alert: PxxdDown
        expr: up{job="pxxd"} == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} does not answer"}
      - alert: PxxdServerErrors
        expr: rate(pxxd_responses_total{class="5xx"}[5m]) > 0.1
        for: 10m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} answers with 5xx; look for a full disk in its log"}
      - alert: PxxdQueueLong
        expr: pxxd_queue_waiting > 4 * pxxd_workers or rate(pxxd_turned_away_total[5m]) > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Builds wait or are turned away on {{ $labels.instance }}; add workers or replicas"}
      - alert: PxxdWorkersRestarting
        expr: increase(pxxd_worker_restarts_total[15m]) > 5
        labels: {severity: warning}
        annotations: {summary: "Builds crash or exceed their limits on {{ $labels.instance }}"}
      - alert: PxxdStoreFaults
        expr: increase(pxxd_store_problems_total[15m]) > 3
        labels: {severity: warning}
        annotations: {summary: "The cache of {{ $labels.instance }} is damaged or cannot be written"}
      - alert: PxxdStoreTooSmall
        expr: increase(pxxd_store_evictions_total[1d]) > pxxd_store_entries
        labels: {severity: info}
        annotations: {summary: "The cache of {{ $labels.instance }} turns over daily; raise cache-size"}
      - alert: PxxdBucketFailing
        expr: rate(pxxd_s3_errors_total[5m]) > 0 or rate(pxxd_s3_dropped_total[5m]) > 0
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} cannot use the bucket, so replicas do not share results"}
