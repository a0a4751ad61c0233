#!/usr/bin/env bash
# The files in deploy/, checked by the tools that will read them.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

test_the_systemd_unit() {
    sed "s|/usr/bin/pxxd|$build/pxxd|" "$root/deploy/pxxd.service" >pxxd.service
    expect_equal "$(systemd-analyze verify --man=no ./pxxd.service 2>&1)" ""
    systemd-analyze security --offline=true --threshold=20 ./pxxd.service >/dev/null
}

test_the_alerts_use_metrics_that_exist() {
    promtool check rules "$root/deploy/alerts.yml"
    start_daemon # only to have an address for the bucket, which is never called
    AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test data=$scratch/other start_daemon --s3 "$url/unused"
    call /metrics
    local name
    grep -oE 'pxxd_[a-z0-9_]+' "$root/deploy/alerts.yml" | while read -r name; do
        expect_in "$scratch/reply" "# TYPE $name "
    done
}

# completions LINE: what bash would offer at its end.
completions() {
    local words
    read -ra words <<<"${1//=/ = }"
    COMP_LINE=$1 COMP_POINT=${#1} _pxx "${words[0]}" "${words[-1]}" "${words[-2]}"
    echo "${COMPREPLY[*]}"
}

test_completion() {
    # shellcheck source=deploy/completion.sh
    source "$root/deploy/completion.sh"
    expect_equal "$(completions "pxx --no-")" "--no-cache --no-fallback"
    expect_equal "$(completions "pxx --target=x8")" x86_64
    expect_equal "$(completions "pxxd token re")" revoke
}

run_tests "$@"
