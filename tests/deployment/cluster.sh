#!/usr/bin/env bash
# Replicas of pxxd on loopback, with SeaweedFS as their bucket and HAProxy, as shipped, in front. WEED is SeaweedFS.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/../integration/support/common.sh"

export AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=not-a-secret
unset AWS_SESSION_TOKEN AWS_REGION AWS_DEFAULT_REGION
PATH=$PATH:/usr/sbin

is_listening() {
    (: <>"/dev/tcp/127.0.0.1/$1") 2>/dev/null
}

# Sets `base` to the first of ten free ports, below those that the system hands out.
find_ports() {
    local offset=0
    base=$((20000 + SRANDOM % 1000 * 10))
    while ((offset < 10)); do
        if is_listening $((base + offset++)); then
            base=$((20000 + SRANDOM % 1000 * 10)) offset=0
        fi
    done
}

# s3 METHOD PATH [BODY]
s3() {
    curl -sSf --max-time 10 -X "$1" --aws-sigv4 aws:amz:us-east-1:s3 --user "$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY" \
        -H "x-amz-content-sha256: $(printf %s "${3:-}" | sha256sum | cut -d' ' -f1)" -H "Content-Type: text/plain" \
        ${3:+--data-binary "$3"} "$bucket$2"
}

bucket_takes_objects() {
    s3 PUT "" >/dev/null 2>&1 || true
    # It accepts a first object before it has made the volumes that later ones wait for.
    s3 PUT /probe probe >/dev/null 2>&1 && s3 PUT /second/probe probe >/dev/null 2>&1
}

start_bucket() {
    mkdir -p "$scratch/weed"
    jq -n '{identities: [{name: "pxxd", actions: ["Admin", "Read", "Write", "List"],
        credentials: [{accessKey: env.AWS_ACCESS_KEY_ID, secretKey: env.AWS_SECRET_ACCESS_KEY}]}]}' >"$scratch/s3.json"
    in_background "${WEED:-weed}" server -s3 "-dir=$scratch/weed" -ip=127.0.0.1 -ip.bind=127.0.0.1 -s3.ip.bind=127.0.0.1 \
        -master.telemetry=false -master.volumeSizeLimitMB=64 -volume.max=32 "-s3.config=$scratch/s3.json" \
        -master.port=$((base + 1)) -master.port.grpc=$((base + 2)) -volume.port=$((base + 3)) \
        -volume.port.grpc=$((base + 4)) -filer.port=$((base + 5)) -filer.port.grpc=$((base + 6)) \
        -s3.port=$((base + 7)) -s3.port.grpc=$((base + 8)) -s3.port.iceberg=0 \
        "-filer.localSocket=$scratch/filer.sock" "-s3.localSocket=$scratch/s3.sock" >>"$scratch/weed.log" 2>&1
    weed=$!
    bucket=http://127.0.0.1:$((base + 7))/pxx
    await bucket_takes_objects
}

start_replica() {
    data=$(mktemp -d "$scratch/data.XXXX") start_daemon --s3 "$bucket" --tokens "$scratch/tokens.json"
    replicas+=("$url")
    daemons+=("$daemon")
}

start_cluster() {
    replicas=() daemons=()
    PXX_TOKEN=$(pxxd token create --team red --tokens "$scratch/tokens.json")
    export PXX_TOKEN
    find_ports
    start_bucket
    for _ in $(seq "$1"); do start_replica; done
}

start_balancer() {
    PXX_BIND=127.0.0.1:$base PXX_REPLICA_1=${replicas[0]#*//} PXX_REPLICA_2=${replicas[1]#*//} \
        PXX_REPLICA_3=${replicas[2]#*//} in_background haproxy -db -f "$1" >"$scratch/haproxy.log"
    url=http://127.0.0.1:$base
    await is_listening "$base"
}

# Builds on a new replica with an empty disk, and stops it, which flushes its writes.
build_on_new_replica() {
    start_replica
    remote main.pas
    damaged=$(metric s3_damaged_total)
    stop_daemon
    expect_clean_bytes main
}

test_an_empty_replica_compiles_nothing_that_another_has_built() {
    start_cluster 0
    expect_equal "$(curl -s -o /dev/null -w '%{http_code}' "$bucket/probe")" 403
    write_project 1
    build_on_new_replica
    expect_stat units_compiled 3
    build_on_new_replica
    expect_stat units_compiled 0
    write_project 2
    build_on_new_replica
    expect_stat units_cached 2
    expect_stat routines_compiled 1
}

test_any_replica_serves_records_and_artifacts_to_their_team() {
    start_cluster 2
    local id artifact blue
    blue=$(pxxd token create --team blue --tokens "$scratch/tokens.json")
    write_project
    post main=main.pas
    expect_json "$scratch/reply" .shared true
    id=$(reply .id) artifact=$(reply '.artifacts[0].url')
    url=${replicas[0]}
    build_has_status "$id" succeeded
    call "$artifact"
    expect_clean_bytes "$scratch/reply"
    PXX_TOKEN=$blue call "$artifact"
    expect_error 404 not_found
    PXX_TOKEN=$blue call "/v1/builds/$id"
    expect_error 404 not_found
}

keep_building() {
    local value=$(($1 * 1000))
    mkdir "$1"
    cd "$1"
    until [[ -e $scratch/enough ]]; do
        write_project $((++value))
        pxx "--remote=$url" --no-fallback main.pas
        expect_equal "$(./main)" $value
        echo >>"$scratch/built"
    done
}

has_built() {
    [[ -e $scratch/built ]] && (($(wc -l <"$scratch/built") >= $1))
}

test_killing_a_replica_fails_no_build() {
    start_cluster 3
    start_balancer "$root/deploy/haproxy.cfg"
    local number clients=()
    for number in {1..16}; do
        in_background keep_building "$number"
        clients+=("$!")
    done
    await has_built 48
    url=${replicas[1]} metric_exceeds build_seconds_count 0
    kill -KILL "${daemons[1]}"
    await has_built $(($(wc -l <"$scratch/built") + 64))
    touch "$scratch/enough"
    for number in "${clients[@]}"; do wait "$number"; done
}

test_a_project_stays_on_its_replica() {
    start_cluster 3
    start_balancer "$root/deploy/haproxy.cfg"
    local value
    for value in 1 2 3 4; do
        write_project $value
        remote main.pas
        expect_stat interfaces_from_memory $((value > 1 ? 2 : 0))
    done
}

test_each_request_may_land_on_another_replica() {
    start_cluster 3
    sed 's/balance hdr.*/balance roundrobin/; /hash-/d' "$root/deploy/haproxy.cfg" >"$scratch/haproxy.cfg"
    start_balancer "$scratch/haproxy.cfg"
    write_project 5
    remote main.pas
    expect_equal "$(./main)" 5
}

shares_again() {
    url=${replicas[0]}
    write_project $((SECONDS + 100))
    post main=main.pas
    [[ $(reply .shared) == true ]]
}

has_flushed() {
    local before
    before=$(metric s3_writes_total)
    sleep 4
    metric_is s3_writes_total "$before"
}

test_a_hung_or_stopped_bucket_fails_no_build() {
    start_cluster 1
    local signal value=0
    for signal in STOP KILL; do
        kill -$signal "$weed"
        write_project $((++value))
        remote main.pas
        expect_equal "$(./main)" $value
        post main=main.pas
        expect_json "$scratch/reply" '"\(.status) \(.shared)"' "succeeded false"
        call /readyz
        expect_status 200
    done
    metric_exceeds s3_errors_total 0
    await has_ended "$weed"
    start_bucket
    await shares_again
    await has_flushed
    build_on_new_replica
    expect_stat units_compiled 0
}

test_a_damaged_object_is_rebuilt_and_replaced() {
    start_cluster 0
    write_project
    build_on_new_replica
    local key
    for key in $(s3 GET "" | grep -oE 'v1/cache/[0-9a-f]{64}'); do s3 PUT "/$key" "damaged"; done
    build_on_new_replica
    expect_stat units_compiled 3
    ((damaged > 0))
    build_on_new_replica
    expect_stat units_compiled 0
    expect_equal "$damaged" 0
}

test_two_versions_never_mix() {
    start_cluster 0
    write_project
    local units program
    for units in 3 0; do
        for program in pxxd "$build/other/pxxd"; do
            build_on_new_replica
            expect_stat units_compiled $units
        done
    done
}

run_tests "$@"
