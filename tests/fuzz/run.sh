#!/usr/bin/env bash
# Compares pxx with FPC on random programs: run.sh FIRST_SEED COUNT
#
# Each program is built at every level in LEVELS for every target in TARGETS (by default, the Linux ones), with the
# compiler's checkers on. To see a program that fails, run BUILD/tests/fuzz/generate SEED.
set -u
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(realpath "${BUILD:-$root/build}")
# shellcheck source=tests/emulators.sh
source "$root/tests/emulators.sh"
read -ra levels <<<"${LEVELS:-0 2}"
read -rd '' -a targets < <(echo "${TARGETS:-$(cd "$build/rtl" && dirname -- */units | grep -v ^esp)}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 2

check_build() {
    "$build/pxx" --no-cache --verify "--target=$1" "-O$2" main.pas -o program >said 2>&1 ||
        { grep -m 1 -E 'Error|Fatal' said; return 1; }
    run_on_target "$1" ./program >output 2>&1 || { echo "exit $?"; return 1; }
    cmp -s expected output || { echo "wrong output"; return 1; }
}

# FPC itself crashes, or writes what it cannot link, on a few programs. Then the targets and levels must only agree with each other.
build_reference() {
    fpc -O- main.pas >said 2>&1 && return
    grep -qE 'Internal error|Error while linking' said && echo "Seed $1 crashes FPC" && "$build/pxx" --no-cache -O0 main.pas >said 2>&1
}

check_seed() {
    local target level detail status=0
    "$build/tests/fuzz/generate" "$1" >main.pas
    build_reference "$1" || { echo "FAIL seed $1, FPC: $(grep -m 1 -E 'Error|Fatal' said)"; return 1; }
    run_on_target x86_64 ./main >expected || { echo "FAIL seed $1, FPC: exit $?"; return 1; }
    for target in "${targets[@]}"; do
        for level in "${levels[@]}"; do
            detail=$(check_build "$target" "$level") || { echo "FAIL seed $1, $target, -O$level: $detail"; status=1; }
        done
    done
    return $status
}

failed=0
for ((seed = $1; seed < $1 + $2; seed++)); do
    check_seed "$seed" || failed=$((failed + 1))
done
echo "$(($2 - failed)) passed, $failed failed"
((failed == 0))
