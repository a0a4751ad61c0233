#!/usr/bin/env bash
# Tokens, roles, what teams can see of each other, and TLS.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

# token TEAM [ROLE]
token() {
    pxxd token create --data "$scratch/data" --team "$1" --role "${2:-build}"
}

test_tokens_take_effect_without_a_restart() {
    start_daemon
    write_project
    remote main.pas
    rm main
    local secret
    secret=$(token red)
    expect_refusal "A token is needed" pxx "--remote=$url" main.pas
    PXX_TOKEN=$secret remote main.pas
    rm main
    pxxd token revoke --data "$scratch/data" "$(pxxd token list --data "$scratch/data" | cut -d' ' -f1)"
    PXX_TOKEN=$secret expect_refusal "unknown or revoked" pxx "--remote=$url" main.pas
    test ! -e main
    expect_not_in "$log" "$secret"
    expect_not_in "$scratch/data/tokens.json" "$secret"
    jq -e . "$log" >/dev/null
}

test_a_broken_file_of_tokens() {
    local secret
    secret=$(token red)
    start_daemon
    echo "{ broken" >"$scratch/data/tokens.json"
    PXX_TOKEN=$secret call /v1/status
    expect_status 200
    rm "$scratch/data/tokens.json"
    call /v1/status
    expect_error 401 unauthorized
    stop_daemon
    echo "{ broken" >"$scratch/data/tokens.json"
    expect_refusal "is not a file of tokens" pxxd --listen 127.0.0.1:0 --data "$scratch/data"
    expect_refusal "cannot read" pxxd --listen 127.0.0.1:0 --data "$scratch/data" --tokens "$scratch/absent"
    : >"$scratch/data/tokens.json"
    start_daemon
    call /v1/status
    expect_error 401 unauthorized
}

test_roles() {
    local reader builder admin id
    reader=$(token red read) builder=$(token red build) admin=$(token red admin)
    start_daemon
    write_project
    PXX_TOKEN=$reader post main=main.pas
    expect_error 403 forbidden
    PXX_TOKEN=$builder post main=main.pas
    id=$(reply .id)
    PXX_TOKEN=$reader call "$(reply '.artifacts[0].url')"
    expect_status 200
    PXX_TOKEN=$builder call "/v1/builds/$id" -X DELETE
    expect_error 409 not_running
    PXX_TOKEN=$admin call "/v1/builds/$id" -X DELETE
    expect_status 204
    PXX_TOKEN=$admin call "/v1/builds/$id"
    expect_status 404
}

test_teams_share_results_and_nothing_else() {
    local red blue id artifact
    red=$(token red) blue=$(token blue admin)
    start_daemon --workers 1
    write_project
    PXX_TOKEN=$red post main=main.pas
    id=$(reply .id) artifact=$(reply '.artifacts[0].url')
    for _ in 1 2 3; do # from the disk, from memory, and on the word of the last check
        PXX_TOKEN=$red call "$artifact"
        expect_status 200
    done
    export PXX_TOKEN=$blue
    call "$artifact"
    expect_error 404 not_found
    call "/v1/builds/$id"
    expect_error 404 not_found
    call "/v1/builds/$id" -X DELETE
    expect_error 404 not_found
    call /v1/builds
    expect_equal "$(reply '.builds | length')" 0
    remote main.pas
    expect_stat outputs_cached 1
}

# send_manifest DIGEST [CONTENTS]: names main.pas by its digest, and perhaps attaches contents under that digest.
send_manifest() {
    jq -nc --arg digest "$1" --argjson size "${#2}" '{protocol: 1, main: "main.pas",
        answers: {files: {"main.pas": {name: "main.pas", digest: $digest}}},
        attachments: [{digest: $digest, size: $size} | select(.size > 0)]}' >"$scratch/manifest"
    printf %s "$2" >>"$scratch/manifest"
    call /v1/builds --data-binary "@$scratch/manifest" -H "Content-Type: application/vnd.pxx.manifest"
    sed -i '2,$d' "$scratch/reply"
}

test_a_digest_is_no_password() {
    local red blue source="begin WriteLn('secret') end." digest
    red=$(token red) blue=$(token blue)
    digest=$(printf %s "$source" | b2sum -l 256 | cut -d' ' -f1)
    start_daemon --workers 1
    PXX_TOKEN=$red send_manifest "$digest" "$source"
    expect_equal "$(reply .status)" succeeded
    PXX_TOKEN=$red send_manifest "$digest" ""
    expect_equal "$(reply .status)" succeeded
    PXX_TOKEN=$blue send_manifest "$digest" ""
    expect_equal "$(reply '.missing[0]')" "$digest"
    PXX_TOKEN=$blue send_manifest "$digest" "begin end."
    expect_error 400 false_digest
    PXX_TOKEN=$blue send_manifest "$digest" ""
    expect_equal "$(reply .status)" incomplete
}

test_a_quota_pushes_out_only_the_teams_own_oldest() {
    local red blue value urls=()
    red=$(token red) blue=$(token blue)
    write_project
    pxx main.pas -o "$scratch/program"
    start_daemon --team-quota $(($(stat -c %s "$scratch/program") * 5 / 2))
    PXX_TOKEN=$blue post main=main.pas
    for value in 1 2 3; do
        write_project $value
        PXX_TOKEN=$red post main=main.pas
        urls+=("$(reply '.artifacts[0].url')")
    done
    PXX_TOKEN=$red call "${urls[0]}"
    expect_status 404
    PXX_TOKEN=$red call "${urls[1]}"
    expect_status 200
    PXX_TOKEN=$blue call "${urls[0]}"
    expect_status 200
}

test_a_busy_team_does_not_starve_another() {
    local red blue last
    red=$(token red) blue=$(token blue)
    start_daemon --workers 1 --max-queue 6
    write_project
    signal_workers STOP 1
    for _ in 1 2 3 4; do
        PXX_TOKEN=$red post "main=main.pas&wait=false"
        expect_status 202
        await metric_is queue_running 1
    done
    last=$(reply .id)
    PXX_TOKEN=$red post main=main.pas
    expect_error 429 queue_full
    PXX_TOKEN=$blue post "main=main.pas&wait=false"
    expect_status 202
    signal_workers CONT 1
    PXX_TOKEN=$red await build_has_status "$last" succeeded
    expect_equal "$(jq -r 'select(.event == "build").team' "$log" | xargs)" "red blue red red red"
}

test_without_tokens_only_its_own_loopback_address() {
    start_daemon
    write_project
    post main=main.pas -H "Origin: https://site.example"
    expect_error 403 foreign_origin
    post main=main.pas -H "Origin: null"
    expect_error 403 foreign_origin
    call /v1/builds -H "Host: 127.0.0.1.site.example:$port"
    expect_error 403 foreign_origin
    post main=main.pas -H "Origin: $url"
    expect_status 200
    expect_refusal "only on loopback" pxxd --listen 192.0.2.1:0 --data "$scratch/other"
}

test_tls() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=pxxd \
        -addext subjectAltName=IP:127.0.0.1 -keyout "$scratch/key.pem" -out "$scratch/cert.pem"
    start_daemon --tls-cert "$scratch/cert.pem" --tls-key "$scratch/key.pem"
    url=https://127.0.0.1:$port
    write_project
    expect_refusal certificate pxx "--remote=$url" main.pas
    expect_refusal "host name" pxx "--remote=https://localhost:$port" "--cacert=$scratch/cert.pem" main.pas
    remote "--cacert=$scratch/cert.pem" main.pas
    expect_clean_bytes main
}

run_tests "$@"
