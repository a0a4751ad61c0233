#!/usr/bin/env bash
# Running pxxd: its configuration, its reports, and what it survives.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

test_flags_override_the_configuration_file() {
    put pxxd.conf <<<$'# sizes\ncache-size = 3M\nteam-quota = 1G'
    start_daemon --team-quota=2K --config pxxd.conf
    call /v1/status
    expect_equal "$(reply '"\(.store.limit) \(.team.quota)"')" "3145728 2048"
    expect_refusal "another pxxd has it" pxxd --listen 127.0.0.1:0 --data "$scratch/data"
    expect_refusal "cannot listen" pxxd --listen "127.0.0.1:$port" --data "$scratch/other"
    put pxxd.conf <<<$'\nretention = soon'
    expect_refusal "pxxd.conf(2): retention must be a time" pxxd --config pxxd.conf
    pxxd --config "$root/deploy/pxxd.conf" --version
}

test_files_of_settings_as_editors_save_them() {
    pxxd token create --data "a #1" --team web >/dev/null
    sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' "a #1/tokens.json"
    printf '\xef\xbb\xbfworkers = 1 # one\rdata = "a #1"  # here\r\n\32' >saved.conf
    pxxd token list --config saved.conf >listed
    expect_in listed web
    iconv -t UTF-16 saved.conf >wide.conf
    expect_refusal "wide.conf is in UTF-16" pxxd --config wide.conf
    printf '{\n,' >"a #1/tokens.json"
    expect_refusal "its JSON is wrong in line 2" pxxd --config saved.conf
}

test_logs_and_metrics() {
    start_daemon
    write_project
    post main=main.pas -H "X-Request-Id: job-17"
    expect_in "$scratch/headers" "X-Request-Id: job-17"
    await grep -q "\"request\":\"job-17\".*\"build\":\"$(reply .id)\"" "$log"
    post main=main.pas
    metric_is 'hits_total{level="output"}' 1
    metric_is 'compiled_total{level="unit"}' 3
    metric_is build_seconds_count 2
    metric_exceeds store_bytes 0
    curl -sS "$url/metrics" | promtool check metrics
}

test_sigterm_finishes_running_builds() {
    start_daemon
    write_project
    tar -cf "$scratch/sources.tar" .
    signal_workers STOP
    in_background curl -sS --data-binary "@$scratch/sources.tar" -o reply.json "$url/v1/builds?main=main.pas"
    local client=$!
    await metric_is queue_running 1
    kill "$daemon"
    await sh -c "curl -sS $url/readyz | grep -q stopping"
    post "main=main.pas&flag=-O1"
    expect_error 503 stopping
    workers | xargs kill -CONT
    wait "$client"
    wait "$daemon"
    expect_json reply.json .status succeeded
}

test_a_crash_fails_only_its_build() {
    start_daemon --workers 1
    write_project
    signal_workers STOP 1
    local first second
    post "main=main.pas&wait=false"
    first=$(reply .id)
    post "main=main.pas&wait=false"
    second=$(reply .id)
    await build_has_status "$first" running
    workers | xargs kill -ILL
    signal_workers CONT 1
    await build_has_status "$second" succeeded
    build_has_status "$first" failed
    expect_json "$scratch/reply" .error.code compiler_crashed
    metric_is worker_restarts_total 1
}

test_a_runaway_fails_only_its_build() {
    start_daemon --workers 1 --max-build-time 3s
    write_project
    signal_workers STOP 1
    post main=main.pas
    expect_error 422 time_limit
    post main=main.pas
    expect_status 200
}

test_the_limit_on_memory() {
    start_daemon --workers 1 --threads 1 --max-build-memory 120M
    { echo "var X: LongInt; begin" && yes "X := X + X * X;" | head -n 3000000 && echo "end."; } >main.pas
    post main=main.pas
    expect_error 422 compiler_failed
    expect_in "$scratch/reply" "Out of memory"
    write_project
    post main=main.pas
    expect_status 200
}

test_workers_killed_at_any_moment() {
    start_daemon
    local value client
    RANDOM=1
    for value in {1..12}; do
        write_project "$value"
        in_background remote main.pas
        client=$!
        sleep "0.0$((RANDOM % 9))"
        workers | xargs -r kill -KILL 2>/dev/null || true
        wait "$client"
        expect_equal "$(./main)" "$value"
    done
}

post_until_it_dies() {
    local value
    for ((value = $1; ; value++)); do
        write_project "$value"
        post main=main.pas 2>/dev/null || return 0
        echo "$value $(reply '.artifacts[0].url')" >>"$scratch/acknowledged"
    done
}

test_a_killed_daemon_loses_nothing_that_it_acknowledged() {
    local round client value artifact
    for round in 1 2 3 4; do
        start_daemon
        in_background post_until_it_dies "${round}000"
        client=$!
        await grep -qs "^${round}000" "$scratch/acknowledged"
        sleep "0.$((round * 7))"
        kill -KILL "$daemon"
        wait "$client" "$daemon" || true
    done
    start_daemon
    while read -r value artifact; do
        call "$artifact"
        install "$scratch/reply" "$scratch/program"
        expect_equal "$("$scratch/program")" "$value"
    done <"$scratch/acknowledged"
}

test_a_submitted_build_does_not_stay_pending_after_a_kill() {
    start_daemon
    write_project
    signal_workers STOP
    post "main=main.pas&wait=false"
    local id
    id=$(reply .id)
    kill -KILL "$daemon"
    wait "$daemon" || true
    start_daemon
    build_has_status "$id" failed
    expect_json "$scratch/reply" .error.code interrupted
}

test_damage_heals_by_rebuilding() {
    start_daemon
    write_project
    post main=main.pas
    local artifact file
    artifact=$(reply '.artifacts[0].url')
    stop_daemon
    sqlite3 "$scratch/data/records.db" "UPDATE artifacts SET sealed = substr(sealed, 1, length(sealed) - 1) || 'x'"
    sqlite3 "$scratch/data/cache.db" "UPDATE entries SET sealed = (SELECT sealed FROM entries LIMIT 1)"
    start_daemon
    call "$artifact"
    expect_status 404
    post main=main.pas
    call "$artifact"
    expect_clean_bytes "$scratch/reply"
    stop_daemon
    for file in records cache; do
        head -c 30000 /dev/urandom | dd "of=$scratch/data/$file.db" bs=4096 seek=1 conv=notrunc status=none
    done
    start_daemon
    post main=main.pas
    call "$artifact"
    expect_clean_bytes "$scratch/reply"
}

# How many of the artifacts in $scratch/promised the daemon serves intact.
count_kept_promises() {
    local artifact kept=0
    while read -r artifact; do
        call "$artifact"
        [[ $(b2sum -l 256 <"$scratch/reply") != "${artifact##*/}  -" ]] || kept=$((kept + 1))
    done <"$scratch/promised"
    echo $kept
}

test_a_damaged_page_loses_only_what_it_holds() {
    start_daemon --workers 1
    local number records=$scratch/data/records.db table page
    for number in 1 2 3 4 5 6; do
        write_project $number
        post main=main.pas
        reply '.artifacts[0].url' >>"$scratch/promised"
    done
    stop_daemon
    sqlite3 "$records" "PRAGMA wal_checkpoint(TRUNCATE)" >/dev/null
    cp "$records" "$scratch/sound.db"
    for table in sqlite_schema:6 grants:6 builds:6 sqlite_autoindex_artifacts_1:6 artifacts:5; do
        rm "$records"*
        cp "$scratch/sound.db" "$records"
        page=$(sqlite3 "$records" "SELECT pageno - 1 FROM dbstat WHERE name = '${table%:*}' ORDER BY pagetype = 'overflow' DESC, path LIMIT 1")
        yes | dd "of=$records" bs=4096 "seek=$page" count=1 iflag=fullblock conv=notrunc status=none
        start_daemon --workers 1
        call /v1/builds
        expect_equal "${table%:*}:$(count_kept_promises)" "$table"
        expect_in "$log" records_salvaged
        post main=main.pas
        expect_status 200
        stop_daemon
    done
}

test_a_later_schema_is_left_alone() {
    start_daemon
    stop_daemon
    sqlite3 "$scratch/data/records.db" "PRAGMA user_version = 99"
    expect_refusal "a later version" pxxd --listen 127.0.0.1:0 --data "$scratch/data"
}

# A limit on the size of its files stands in for a full disk, since mounting a small one needs root.
test_a_full_disk() {
    launcher=(prlimit --fsize=400000:unlimited)
    start_daemon
    local value full=0 first=""
    for value in {1..40}; do
        write_project "$value"
        remote main.pas
        expect_equal "$(./main)" "$value"
        post main=main.pas
        [[ $status == 200 ]] || { expect_error 507 storage_failed && full=1 && break; }
        first=${first:-$(reply '.artifacts[0].url')}
    done
    ((full)) || fail "the disk never filled"
    post main=main.pas -H "Accept: application/octet-stream"
    expect_clean_bytes "$scratch/reply"
    call "$first"
    expect_status 200
    for value in "$daemon" $(workers); do prlimit --pid "$value" --fsize=unlimited; done
    post main=main.pas
    expect_status 200
}

test_slow_stalled_and_vanishing_clients() {
    start_daemon --idle-timeout 2s --upload-timeout 3s
    write_project
    local silent trickling uploading vanishing
    exec {silent}<>"/dev/tcp/127.0.0.1/$port" {trickling}<>"/dev/tcp/127.0.0.1/$port"
    exec {uploading}<>"/dev/tcp/127.0.0.1/$port" {vanishing}<>"/dev/tcp/127.0.0.1/$port"
    local start=$'POST /v1/builds?main=main.pas HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n'
    printf '%s' "$start" >&"$trickling"
    printf '%s\r\n' "$start" >&"$uploading"
    printf '%s\r\npart' "$start" >&"$vanishing"
    exec {vanishing}>&-
    in_background bash -c "while printf x >&$trickling; do sleep 0.3; done"
    local first=$!
    in_background bash -c "while printf x >&$uploading; do sleep 0.3; done"
    local second=$!
    post main=main.pas
    expect_status 200
    timeout 30 cat <&"$silent"
    await has_ended "$first"
    await has_ended "$second"
    stop_daemon
}

test_the_dashboard_keeps_text_as_text() {
    start_daemon
    write_project
    post main=main.pas
    post main=main.pas
    put main.pas <<<"{\$error <img src=x onerror=alert(1)>} begin end."
    post main=main.pas -H "Pxx-Project: <b>bold</b>"
    show_page() {
        timeout 120 chromium --headless --no-sandbox --disable-gpu --no-proxy-server --disable-background-networking \
            --host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1" "--user-data-dir=$scratch/browser" \
            --virtual-time-budget=2000 --dump-dom "$url/" >page.html 2>/dev/null
    }
    show_page
    expect_in page.html "&lt;img src=x onerror=alert(1)&gt;"
    expect_in page.html "&lt;b&gt;bold&lt;/b&gt;"
    expect_not_in page.html "<img"
    expect_in page.html "<rect"
    pxxd token create --team red --data "$scratch/data" >/dev/null
    show_page
    expect_in page.html '<form id="sign-in">'
    expect_not_in page.html bold
}

run_tests "$@"
