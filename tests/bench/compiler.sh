#!/usr/bin/env bash
# Times pxx beside FPC, in turn and on the same sources, and prints the ratios. Each time is the best of several runs.
set -euo pipefail
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/../integration/support/common.sh"
# shellcheck source=tests/free_pascal.sh
source "$root/tests/free_pascal.sh"
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
export PXX_CACHE_DIR=$scratch/client LC_ALL=C

microseconds() {
    local start=${EPOCHREALTIME/./}
    "$@" >"$scratch/said" 2>&1 || fail "$*: $(tail -n 3 "$scratch/said")"
    echo $((${EPOCHREALTIME/./} - start))
}

# race TITLE RUNS PREPARE OURS THEIRS: the last three are commands, and PREPARE gets the number of the run.
race() {
    local run time ours=$((1 << 60)) theirs=$((1 << 60))
    for ((run = 1; run <= $2; run++)); do
        $3 "$run"
        time=$(microseconds "$4")
        ((time >= ours)) || ours=$time
        time=$(microseconds "$5")
        ((time >= theirs)) || theirs=$time
    done
    awk -v title="$1" -v ours="$ours" -v theirs="$theirs" 'BEGIN {
        printf "%-36s pxx %8.1f ms  FPC %8.1f ms  %6.2f times as fast\n", title, ours / 1000, theirs / 1000, theirs / ours }'
}

fpc_compiler() { ppcx64 "${fpc_compiler_flags[@]}" "-FU$scratch/units" "-FE$scratch/units" "$@" pp.pas; }
fpc_compiler_anew() { fpc_compiler -B; }
pxx_compiler_anew() { pxx --no-cache "${fpc_compiler_flags[@]}" pp.pas -o "$scratch/pp"; }
pxx_compiler_remotely() { pxx "--remote=$url" --no-fallback "${fpc_compiler_flags[@]}" pp.pas -o "$scratch/pp"; }
fpc_program() { fpc -B -O2 "-FU$scratch/units" "-o$scratch/theirs" "$source"; }
pxx_program() { pxx --no-cache -O2 "$source" -o "$scratch/ours"; }

# FPC compares times in whole seconds.
edit_one_body() {
    sed -i "/^ *function comp_expr(/,/^ *begin/s/^\( *begin\)/\1 if ParamCount = 90$1 then Halt(3);/" pexpr.pas
    touch -d "+$1 minutes" pexpr.pas
}

check_out() {
    cp -r "$scratch/compiler" "$scratch/checkout$1"
    cd "$scratch/checkout$1"
}

echo "Building"
cd "$scratch"
mkdir units
source=hello.pas
echo "begin WriteLn('Hello') end." >"$source"
race "hello world" 10 true pxx_program fpc_program
stage_fpc_compiler "$scratch"
start_daemon --threads "$(nproc)"
cd compiler
race "FPC's compiler from nothing" 2 true pxx_compiler_anew fpc_compiler_anew
microseconds pxx_compiler_remotely >/dev/null
race "  after an edit, through pxxd" 5 edit_one_body pxx_compiler_remotely fpc_compiler
race "  a fresh checkout, through pxxd" 2 check_out pxx_compiler_remotely fpc_compiler_anew

echo "Running"
for source in "$root"/tests/bench/kernels/*.pas; do
    microseconds pxx_program >/dev/null
    microseconds fpc_program >/dev/null
    expect_equal "$("$scratch/ours")" "$("$scratch/theirs")"
    race "$(basename "$source" .pas)" 5 true "$scratch/ours" "$scratch/theirs"
done
