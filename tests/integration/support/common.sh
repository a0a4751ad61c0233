# shellcheck shell=bash
# What the integration suites share. A suite defines functions named test_*, and ends with `run_tests "$@"`.
#
# Each test runs in a subshell under `set -e`, in an empty folder, with its own cache. Whatever it started with
# `in_background` is ended afterwards. An argument to a suite selects the tests whose names contain it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
build=$(realpath "${BUILD:-$root/build}")
PATH=$build:$PATH
unset PXX_REMOTE PXX_TOKEN PXX_PROJECT PXX_CACERT PXX_CACHE_SIZE SOURCE_DATE_EPOCH
export no_proxy=127.0.0.1,localhost

fail() {
    echo "line ${BASH_LINENO[*]:0:2}: $*" >&2
    exit 1
}

expect_equal() {
    [[ $1 == "$2" ]] || fail "got '$1', wanted '$2'"
}

# expect_in FILE TEXT
expect_in() {
    grep -qF -- "$2" "$1" || fail "'$2' is not in: $(head -c 600 "$1")"
}

expect_not_in() {
    ! grep -qF -- "$2" "$1" || fail "'$2' is in: $(head -c 600 "$1")"
}

# expect_refusal TEXT COMMAND...: it exits 1, and says the text. Its messages stay in $scratch/said.
expect_refusal() {
    local status=0
    "${@:2}" >"$scratch/said" 2>&1 || status=$?
    ((status == 1)) || fail "exit $status, wanted 1: $(head -c 600 "$scratch/said")"
    expect_in "$scratch/said" "$1"
}

# expect_json FILE FILTER VALUE
expect_json() {
    expect_equal "$(jq -r "$2" "$1")" "$3"
}

await() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never true: $*"
        sleep 0.05
    done
}

in_background() {
    "$@" &
    started+=("$!")
}

has_ended() {
    [[ $(ps -o state= -p "$1") != [^Z]* ]]
}

# Writes standard input to a file, making its folder.
put() {
    mkdir -p "$(dirname "$1")"
    cat >"$1"
}

# A program and two units in the current folder. It prints its argument, or 1.
write_project() {
    put main.pas <<<"uses Middle; begin WriteLn(Doubled div 2) end."
    put middle.pas <<<"unit Middle; interface function Doubled: LongInt;
        implementation uses Base; function Doubled: LongInt; begin Doubled := Value * 2 end; end."
    put base.pas <<<"unit Base; interface function Value: LongInt; implementation
        procedure Unused; begin WriteLn end;
        function Value: LongInt; begin Value := ${1:-1} end; end."
}

# unit_with FILE NUMBER: a unit with the constant N.
unit_with() {
    put "$1" <<<"unit $(basename "${1%.*}"); interface const N = $2; implementation end."
}

# prints TEXT ARGUMENTS...: the program that pxx builds from them does.
prints() {
    pxx "${@:2}" -o "$scratch/program"
    expect_equal "$("$scratch/program")" "$1"
}

# expect_clean_bytes FILE [FLAGS]: it is what a build of main.pas from nothing gives.
expect_clean_bytes() {
    pxx --local --no-cache "${@:2}" main.pas -o "$scratch/clean" 2>/dev/null
    cmp "$1" "$scratch/clean"
}

# ---- The daemon

has_logged_port() {
    ! has_ended "$daemon" || fail "pxxd did not start: $(cat "$log")"
    port=$(sed -n 's/.*"event":"listening".*"port":\([0-9]*\).*/\1/p' "$log")
    [[ -n $port ]]
}

# Starts a pxxd on a free port, in $data or $scratch/data. Sets `daemon`, `url`, `port` and `log`.
start_daemon() {
    log=$(mktemp "$scratch/log.XXXX")
    in_background "${launcher[@]}" "${program:-pxxd}" --listen 127.0.0.1:0 --data "${data:-$scratch/data}" \
        --workers 2 --threads 2 "$@" 2>"$log"
    daemon=$!
    await has_logged_port
    url=http://127.0.0.1:$port
}

stop_daemon() {
    kill "$daemon"
    wait "$daemon" || fail "pxxd exited $?: $(tail -n 20 "$log")"
}

workers() {
    pgrep -P "$daemon"
}

has_workers() {
    (($(workers | wc -l) == $1))
}

# Sends a signal to each of the daemon's workers. With STOP, builds stay in flight until CONT.
signal_workers() {
    await has_workers "${2:-2}"
    workers | xargs kill "-$1"
}

remote() {
    pxx "--remote=$url" --no-fallback "--stats=$scratch/stats" "$@"
}

expect_stat() {
    expect_json "$scratch/stats" ".$1" "$2"
}

# call PATH [CURL'S ARGUMENTS]: sets `status`, and leaves the reply in $scratch/reply and $scratch/headers.
call() {
    status=$(curl -sS --max-time 120 -o "$scratch/reply" -D "$scratch/headers" -w '%{http_code}' \
        ${PXX_TOKEN:+-H "Authorization: Bearer $PXX_TOKEN"} "${@:2}" "$url$1")
}

# post QUERY [CURL'S ARGUMENTS]: builds the current folder over REST.
post() {
    tar -cf "$scratch/sources.tar" .
    call "/v1/builds?$1" --data-binary "@$scratch/sources.tar" "${@:2}"
}

reply() {
    jq -r "$1" "$scratch/reply"
}

expect_status() {
    [[ $status == "$1" ]] || fail "status $status, wanted $1: $(head -c 600 "$scratch/reply")"
}

expect_error() {
    expect_status "$1"
    expect_json "$scratch/reply" .error.code "$2"
}

metric() {
    curl -sS "$url/metrics" | awk -v name="pxxd_$1" '$1 == name { print $2 }'
}

metric_is() {
    [[ $(metric "$1") == "$2" ]]
}

metric_exceeds() {
    (($(metric "$1") > $2))
}

build_has_status() {
    call "/v1/builds/$1"
    [[ $(reply .status) == "$2" ]]
}

# ---- Running

end_started() {
    local process
    for process in "${started[@]}"; do
        has_ended "$process" || kill -KILL "$process"
    done 2>/dev/null
    wait 2>/dev/null
}

run_test() {
    started=()
    launcher=()
    trap end_started EXIT
    export PXX_CACHE_DIR=$scratch/client
    mkdir "$scratch/project"
    cd "$scratch/project" || exit
    set -eE
    trap 'echo "line $LINENO: $BASH_COMMAND" >&2' ERR
    "$1"
}

run_tests() {
    local name outcome passed=0 failed=0
    for name in $(compgen -A function test_ | grep -F -- "${1:-}"); do
        scratch=$(realpath "$(mktemp -d)")
        (run_test "$name") >"$scratch.output" 2>&1 </dev/null
        outcome=$?
        if ((outcome == 0)); then
            passed=$((passed + 1))
        else
            failed=$((failed + 1))
            echo "FAIL $name"
            tail -n 25 "$scratch.output" | sed 's/^/    /'
        fi
        chmod -R u+rwx "$scratch"
        rm -rf "$scratch" "$scratch.output"
    done
    echo "$passed passed, $failed failed"
    ((passed > 0 && failed == 0))
}
