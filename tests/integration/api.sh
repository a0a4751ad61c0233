#!/usr/bin/env bash
# The REST interface, as CI uses it.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

test_an_archive_becomes_an_artifact() {
    start_daemon
    write_project 7
    post "main=main.pas&flag=-O1"
    expect_status 200
    local id artifact digest
    id=$(reply .id) artifact=$(reply '.artifacts[0].url') digest=$(reply '.artifacts[0].digest')
    expect_equal "$(reply '"\(.status) \(.stats.units_compiled) \(.artifacts[0].target)"')" "succeeded 3 x86_64"
    expect_equal "$(reply '(.expires | fromdate) - (.created | fromdate)')" $((7 * 86400))
    cp "$scratch/reply" "$scratch/first"
    call "/v1/builds/$id"
    cmp "$scratch/reply" "$scratch/first"
    call "$artifact"
    expect_clean_bytes "$scratch/reply" -O1
    expect_equal "$(b2sum -l 256 <"$scratch/reply")" "$digest  -"
    expect_in "$scratch/headers" "ETag: \"$digest\""
    call "$artifact" -H "If-None-Match: \"$digest\""
    expect_status 304
}

test_every_target_in_one_call() {
    start_daemon
    write_project
    local targets=("$build"/rtl/*/units) target
    targets=("${targets[@]%/units}")
    targets=("${targets[@]##*/}")
    post "main=main.pas$(printf '&target=%s' "${targets[@]}")"
    expect_equal "$(reply '[.artifacts[] | select(.kind != "elf").target] | join(" ")')" "${targets[*]}"
    cp "$scratch/reply" "$scratch/record"
    for target in "${targets[@]}"; do
        call "$(jq -r ".artifacts[] | select(.target == \"$target\" and .kind != \"elf\").url" "$scratch/record")"
        expect_clean_bytes "$scratch/reply" "--target=$target"
    done
}

test_compressed_archives_links_and_letter_case() {
    start_daemon
    put "Größe/Real/U.PAS" <<<"unit U; interface const N = '{\$I %WHO%}'; M = {\$I %WHO%}; implementation end."
    ln -s Größe/Real lib
    put original.pas <<<"uses u; begin WriteLn(M, {\$I %DATE%}) end."
    ln original.pas main.pas
    local packer
    for packer in --gzip --zstd --format=pax; do
        tar $packer -cf "$scratch/archive" .
        call "/v1/builds?main=main.pas&flag=-FuLIB&env=WHO=me&source_date_epoch=1000000000" \
            --data-binary "@$scratch/archive" -H "Accept: application/octet-stream"
        install "$scratch/reply" "$scratch/program"
        expect_equal "$("$scratch/program")" me2001/09/09
    done
}

test_a_refused_program() {
    start_daemon
    put src/main.pas <<<$'begin\n  Nowhere\nend.'
    post main=src/main.pas -H "Accept: application/octet-stream"
    expect_error 422 compile_error
    expect_equal "$(reply '.diagnostics[0] | "\(.severity) \(.file) \(.line) \(.column)"')" "error src/main.pas 2 3"
}

test_bad_requests_name_their_cause() {
    start_daemon
    write_project
    local query
    for query in "" "main=main.pas&target=vax" "main=main.pas&flag=-Zq" "main=main.pas&colour=red" "main=/etc/passwd" \
        "main=main.pas&flag=-Fu/usr" "main=main.pas&flag=@/etc/passwd" "main=main.pas&wait=perhaps"; do
        post "$query"
        expect_error 400 bad_option
    done
    call "/v1/builds?main=main.pas" --data-binary "not an archive"
    expect_error 400 bad_archive
    tar -czf "$scratch/whole" .
    head -c -30 "$scratch/whole" >"$scratch/cut"
    call "/v1/builds?main=main.pas" --data-binary "@$scratch/cut"
    expect_error 400 bad_archive
    tar -Pcf "$scratch/outside" ../project/main.pas
    call "/v1/builds?main=main.pas" --data-binary "@$scratch/outside"
    expect_error 400 bad_archive
    post "main=main.pas&require_version=9.9"
    expect_error 409 version_mismatch
    call /v1/absent
    expect_error 404 not_found
    call /v1/blobs/xyz
    expect_error 404 not_found
    call /v1/builds -X PUT
    expect_error 405 method_not_allowed
}

test_limits_on_size() {
    start_daemon --max-body 100K --max-unpacked 1M --max-files 20
    head -c 150000 /dev/urandom >large
    post main=main.pas
    expect_error 413 body_too_large
    post main=main.pas -H "Transfer-Encoding: chunked"
    expect_error 413 body_too_large
    head -c 2000000 /dev/zero >large
    tar -czf "$scratch/bomb" large
    rm large
    call "/v1/builds?main=main.pas" --data-binary "@$scratch/bomb"
    expect_error 413 unpacked_too_large
    touch file{1..30}
    post main=main.pas
    expect_error 413 too_many_files
}

test_a_build_sees_nothing_of_the_server() {
    put "$scratch/private.inc" <<<"const Leak = 1;"
    put "$scratch/packages/tools/src/tool.pp" <<<"unit Tool; interface const N = 5; implementation end."
    SERVER_SECRET=hunter2 start_daemon --packages "$scratch/packages"
    ln -s "$scratch/private.inc" absolute.inc
    ln -s ../private.inc relative.inc
    local name
    for name in "$scratch/private.inc" ../private.inc absolute.inc relative.inc "<packages>/../private.inc" \
        "<packages>/tools/../../private.inc"; do
        put main.pas <<<"{\$I '$name'} begin end."
        post main=main.pas
        expect_error 422 compile_error
        expect_in "$scratch/reply" "Cannot open include file"
    done
    put main.pas <<<"uses Tool; begin WriteLn(N, {\$I %SERVER_SECRET%}) end."
    post main=main.pas -H "Accept: application/octet-stream"
    install "$scratch/reply" "$scratch/program"
    expect_equal "$("$scratch/program")" 5
}

test_fpc_packages_build_as_they_are() {
    start_daemon
    put main.pas <<<"uses fpjson, jsonparser; begin WriteLn(GetJSON('{\"a\": [1, 2]}').FindPath('a[1]').AsInteger) end."
    post main=main.pas -H "Accept: application/octet-stream"
    expect_status 200
    install "$scratch/reply" "$scratch/program"
    expect_equal "$("$scratch/program")" 2
    expect_clean_bytes "$scratch/program"
}

test_submit_poll_and_cancel() {
    start_daemon --workers 1
    write_project
    signal_workers STOP 1
    local first second
    post "main=main.pas&wait=false"
    expect_status 202
    first=$(reply .id)
    post "main=main.pas&wait=false"
    second=$(reply .id)
    await build_has_status "$first" running
    build_has_status "$second" queued
    call "/v1/builds/$second" -X DELETE
    expect_status 202
    signal_workers CONT 1
    await build_has_status "$second" cancelled
    build_has_status "$first" succeeded
    post "main=main.pas&wait=false&target=vax"
    await build_has_status "$(reply .id)" failed
    expect_json "$scratch/reply" .error.code bad_option
}

test_identical_requests_share_one_build() {
    start_daemon
    write_project
    tar -cf "$scratch/sources.tar" .
    signal_workers STOP
    local number clients=()
    for number in 1 2 3; do
        in_background curl -sS --data-binary "@$scratch/sources.tar" -o "$number.json" "$url/v1/builds?main=main.pas"
        clients+=("$!")
        await metric_is joined_total $((number - 1))
        await metric_is queue_running 1
    done
    kill "${clients[0]}"
    signal_workers CONT
    wait "${clients[1]}" "${clients[2]}"
    expect_json 2.json .status succeeded
    cmp 2.json 3.json
    metric_is 'builds_total{status="succeeded"}' 1
}

test_records_expire() {
    start_daemon --retention 2s
    write_project
    post main=main.pas
    local id artifact
    id=$(reply .id) artifact=$(reply '.artifacts[0].url')
    await build_has_status "$id" null
    call "$artifact"
    expect_error 404 not_found
    await sh -c "[ \"\$(sqlite3 '$scratch/data/records.db' 'SELECT count(*) FROM artifacts')\" = 0 ]"
}

test_openapi_describes_exactly_the_routes() {
    start_daemon
    call /v1/openapi.json
    reply '.paths | to_entries[] | "\(.value | keys[] | ascii_upcase) \(.key)"' | sort >documented
    sed -n 's/^ *{ "\([A-Z]*\)", "\(\/[^"]*\)", ROLE_.*/\1 \2/p' "$root/daemon/routes.c" | sort | diff documented -
    cp "$scratch/reply" openapi.json
    local method path
    while read -r method path; do
        call "${path/\{*\}/0}" -X "$method"
        expect_json openapi.json ".paths[\"$path\"].${method,,}.responses | has(\"$status\")" true
    done <documented
    write_project
    post main=main.pas
    expect_equal "$(jq -c --slurpfile api openapi.json 'keys - ($api[0].components.schemas.Build.properties | keys)' \
        "$scratch/reply")" "[]"
}

# Runs the commands of the documentation's block that follows `<!-- recipe NAME -->`.
run_recipe() {
    sed -n "/^<!-- recipe $1 -->/,/^\`\`\`\$/p" "$root/docs/api.md" | sed '1,2d;$d' | sed -n "$2" >"$scratch/recipe"
    rm -rf app ./*-x86_64
    PXX_REMOTE=$url bash -e "$scratch/recipe"
}

test_the_recipes_in_the_docs() {
    PXX_TOKEN=$(pxxd token create --team ci --data "$scratch/data")
    export PXX_TOKEN
    start_daemon
    write_project 9
    git init -q .
    git add .
    git -c user.name=test -c user.email=test@localhost commit -qm Sources
    run_recipe curl p
    expect_equal "$(./app)" 9
    run_recipe submit p
    expect_equal "$(./app-x86_64)" 9
    run_recipe github '/run: |/,/^      - /{/^          /p}'
    expect_equal "$(./app)" 9
    run_recipe gitlab '/^    - |/,/^  [a-z]/{/^      /p}'
    expect_equal "$(./app)" 9
}

run_tests "$@"
