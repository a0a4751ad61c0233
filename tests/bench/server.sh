#!/usr/bin/env bash
# pxxd under load: 64 clients that edit and build for LOAD_SECONDS, then cached artifacts beside /healthz.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/../integration/support/common.sh"
exec {report}>&1

keep_building() {
    local value=$(($1 * 100000))
    mkdir "$1"
    cd "$1"
    until [[ -e $scratch/enough ]]; do
        write_project $((++value))
        pxx "--remote=$url" --no-fallback --no-cache main.pas
        expect_equal "$(./main)" $value
    done
}

resident_megabytes() {
    ps -o rss= -p "$daemon" --ppid "$daemon" | awk '{ sum += $1 } END { printf "%d", sum / 1024 }'
}

test_many_clients() {
    local number clients=() memory=() seconds=${LOAD_SECONDS:-60}
    start_daemon --warm-memory 32M # which these projects fill at once, so that any growth is a leak
    for number in {1..64}; do
        in_background keep_building "$number"
        clients+=("$!")
    done
    for _ in {1..6}; do
        sleep $((seconds / 6))
        memory+=("$(resident_megabytes)")
    done
    touch "$scratch/enough"
    for number in "${clients[@]}"; do wait "$number"; done
    echo "64 clients, $seconds s: $(metric build_seconds_count) builds, no error; resident MB: ${memory[*]}" >&"$report"
}

rate() {
    wrk -t1 -c8 -d2s "$url$1" >"$scratch/wrk"
    expect_not_in "$scratch/wrk" Non-2xx
    awk '/^Requests\/sec/ { printf "%d", $2 }' "$scratch/wrk"
}

test_rate_of_cached_artifacts() {
    start_daemon --workers "$(nproc)"
    write_project
    post main=main.pas
    local health=0 artifacts=0
    for _ in {1..5}; do # in turn, so that a change in the machine's speed affects both
        health=$((health + $(rate /healthz) / 5))
        artifacts=$((artifacts + $(rate "$(reply '.artifacts[0].url')") / 5))
    done
    echo "artifacts: $artifacts a second, $((artifacts * 100 / health))% of /healthz ($health)" >&"$report"
}

run_tests "$@"
