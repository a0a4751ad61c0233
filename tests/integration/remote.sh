#!/usr/bin/env bash
# pxx --remote against a real pxxd: what is sent, what is reused, and what happens when the daemon fails.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

requests() {
    grep -c '"method":"POST"' "$log" || true
}

has_logged_requests() {
    (($(requests) >= $1))
}

# expect_round_trips N COMMAND...
expect_round_trips() {
    local before
    before=$(requests)
    "${@:2}"
    await has_logged_requests $((before + $1))
    expect_equal $(($(requests) - before)) "$1"
}

test_round_trips_and_warm_tables() {
    start_daemon
    write_project 1
    remote -O0 main.pas
    expect_stat units_compiled 3
    expect_round_trips 1 remote -O0 main.pas
    expect_stat units_compiled 0
    write_project 2
    expect_round_trips 2 remote -O0 main.pas
    expect_stat routines_compiled 1
    expect_stat interfaces_from_memory 2
    expect_clean_bytes main -O0
    cp -r . ../elsewhere
    cd ../elsewhere
    PXX_CACHE_DIR=$scratch/other expect_round_trips 2 remote -O0 main.pas
    expect_stat outputs_cached 1
}

test_a_first_build_of_deep_units_takes_few_rounds() {
    start_daemon
    put main.pas <<<"uses U1; begin end."
    for level in {1..20}; do
        put "u$level.pas" <<<"unit U$level; interface uses U$((level + 1)); implementation end."
    done
    put u21.pas <<<"unit U21; interface implementation end."
    expect_round_trips 8 remote main.pas
    expect_clean_bytes main
}

test_a_restart_keeps_the_store() {
    start_daemon
    write_project 1
    remote -O0 main.pas
    stop_daemon
    start_daemon
    write_project 2
    remote -O0 main.pas
    expect_stat routines_compiled 1
    expect_stat interfaces_from_memory 0
    expect_equal "$(./main)" 2
}

test_warm_memory_has_a_budget() {
    start_daemon --warm-memory 1K
    write_project 1
    remote main.pas
    write_project 2
    remote main.pas
    expect_stat units_compiled 1
    expect_stat interfaces_from_memory 0
}

test_errors_read_as_local_ones_do() {
    start_daemon
    put $'caf\xe9 lib/u.pas' <<<"unit U; interface implementation begin Nowhere end."
    put main.pas <<<"uses U; begin end."
    expect_refusal Nowhere pxx "-Fu$PWD/"$'caf\xe9 lib' main.pas
    mv "$scratch/said" local
    expect_refusal Nowhere remote "-Fu$PWD/"$'caf\xe9 lib' main.pas
    cmp local "$scratch/said"
}

test_no_file_leaves_the_roots() {
    start_daemon
    put ../secret/key.inc <<<"const Key = 42;"
    put main.pas <<<"{\$I ../secret/key.inc} begin WriteLn(Key) end."
    expect_refusal "--root" remote main.pas
    ln -s ../secret/key.inc link.inc
    put linked.pas <<<"{\$I link.inc} begin end."
    expect_refusal "--root" remote linked.pas
    remote --root=../secret main.pas
    expect_equal "$(./main)" 42
    git init -q ..
    remote linked.pas
}

start_impostor() {
    in_background "$build/tests/impostor" "$scratch/response" >"$scratch/port"
    await test -s "$scratch/port"
    url=http://127.0.0.1:$(<"$scratch/port")
}

respond_with() {
    printf 'HTTP/1.1 %s\r\nConnection: close\r\n\r\n%s\n' "$1" "$2" >"$scratch/response"
}

expect_fallback() {
    rm -f main
    timeout 60 pxx "--remote=$url" main.pas 2>said
    expect_equal "$(grep -c 'pxx: warning' said) $(./main)" "1 1"
    expect_in said "$1"
}

test_garbage_falls_back() {
    write_project
    start_impostor
    head -c 3000 /dev/zero | tr '\0' '\377' >"$scratch/response"
    expect_fallback "so building here"
    respond_with "200 OK" "<html>Welcome</html>"
    expect_fallback "not that of a pxxd"
    respond_with "200 OK" '{"status":"succeeded","attachments":[{"digest":"'"$(printf '%064d' 0)"'","size":1}]}'$'\n'
    expect_fallback "not that of a pxxd"
    respond_with "200 OK" '{"status":"incomplete","attachments":[],"questions":{"variables":"HOME"}}'
    expect_fallback "cannot send"
    respond_with "400 Bad Request" '{"error":{"code":"unsupported_protocol","message":"speaks protocol 9"}}'
    expect_fallback "speaks protocol 9"
    respond_with "503 Service Unavailable" ""
    expect_fallback "HTTP 503"
}

test_a_throttling_bucket_fails_no_build() {
    write_project
    start_impostor
    respond_with "503 Slow Down" "<Error><Code>SlowDown</Code></Error>"
    AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=not-a-secret start_daemon --s3 "$url/bucket"
    pxx "--remote=$url" --no-fallback main.pas
    expect_equal "$(./main)" 1
    await metric_exceeds s3_errors_total 0
}

test_an_absent_or_hung_daemon_falls_back() {
    write_project
    start_daemon
    kill -STOP "$daemon"
    expect_fallback "stopped answering"
    kill -KILL "$daemon"
    await has_ended "$daemon"
    expect_fallback "so building here"
    rm main
    expect_refusal "cannot build on $url" remote main.pas
    test ! -e main
}

test_a_slow_build_is_not_taken_for_a_hung_daemon() {
    write_project
    start_daemon
    signal_workers STOP
    in_background script -qec "pxx --remote=$url --no-fallback main.pas" "$scratch/terminal" >/dev/null
    local client=$!
    sleep 6
    signal_workers CONT
    wait "$client"
    expect_in "$scratch/terminal" "pxx: lookup"
}

test_another_version() {
    write_project
    start_impostor
    respond_with "200 OK" '{"status":"succeeded","version":"9.9","attachments":[]}'
    remote main.pas 2>said
    expect_in said "the daemon is version 9.9"
    start_daemon
    expect_refusal "not 9.9" pxx "--remote=$url" --require-version=9.9 main.pas
    remote "--require-version=$(pxx --version | cut -d' ' -f2)" main.pas
}

test_leaving_cancels_the_build() {
    write_project
    start_daemon
    signal_workers STOP
    in_background pxx "--remote=$url" main.pas
    local client=$!
    await metric_is queue_running 1
    kill "$client"
    await metric_is 'builds_total{status="cancelled"}' 1
    metric_is queue_running 0
}

test_a_source_edited_during_the_build() {
    start_daemon
    write_project 1
    remote main.pas
    write_project 2
    signal_workers STOP
    in_background remote main.pas
    local client=$!
    await metric_is queue_running 1
    write_project 3
    signal_workers CONT
    wait "$client"
    [[ $(./main) == [23] ]]
    local value
    for value in 2 3; do
        write_project $value
        remote main.pas
        expect_equal "$(./main)" $value
    done
}

test_a_daemon_that_keeps_nothing() {
    start_daemon --cache-size 1K
    local value
    for value in 1 2 1; do
        write_project $value
        remote main.pas
        expect_equal "$(./main)" $value
    done
    metric_exceeds store_evictions_total 0
}

test_sources_evicted_after_their_lookup() {
    start_daemon --workers 1 --warm-memory 1K
    write_project
    remote main.pas
    remote main.pas
    sqlite3 -cmd '.timeout 10000' "$scratch/data/cache.db" "DELETE FROM uses; DELETE FROM entries"
    remote main.pas
    expect_stat units_compiled 3
    expect_clean_bytes main
}

test_the_demo() {
    BUILD=$build "$root/docs/examples/demo.sh" >said 2>&1
    expect_in said "nothing that the build reads has changed"
    expect_in said "compiled 1 of 4 units, and 1 of their 2 routines"
}

run_tests "$@"
