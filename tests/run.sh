#!/usr/bin/env bash
# Runs each argument as a suite, and adds up their counts. A suite is a command that ends with `N passed, N failed`,
# or a cmocka program. Only a failing suite's output is shown, unless SHOW_ALL is set.
set -u
passed=0
failed=0

# Prints the suite's two counts.
count() {
    local closing
    closing=$(grep -aE '^[0-9]+ passed, [0-9]+ failed' "$1" | tail -n 1)
    if [[ -n $closing ]]; then
        awk '{ print $1, $3 }' <<<"$closing"
    else
        echo "$(grep -ac '^\[ *OK \]' "$1") $(grep -aE '^\[ *FAILED *\] [a-z]' "$1" | sort -u | wc -l)"
    fi
}

log=$(mktemp)
trap 'rm -f "$log"' EXIT
for suite in "$@"; do
    started=$SECONDS
    SHOW_ALL='' bash -c "$suite" >"$log" 2>&1 </dev/null
    status=$?
    read -r good bad < <(count "$log")
    # A suite that crashes, or runs nothing, has failed whatever it counted.
    if ((bad == 0 && (status != 0 || good == 0))); then
        bad=1
    fi
    [[ $bad == 0 && -z ${SHOW_ALL:-} ]] || sed 's/^/    | /' "$log"
    printf '%-4s %4d in %3d s  %s\n' "$( ((bad)) && echo FAIL || echo ok)" "$good" $((SECONDS - started)) "$suite"
    passed=$((passed + good))
    failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
((failed == 0))
