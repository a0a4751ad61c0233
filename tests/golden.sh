#!/usr/bin/env bash
# Runs the golden programs whose path contains FILTER: golden.sh [FILTER]
#
# NAME.expected is a program's output; NAME.errors is the first line of each diagnostic that refuses it. A first line
# `{ flags: ... }` adds flags, and `{ targets: ... }` in the first two lines names the only targets that it is for.
# Each program is built at every level in LEVELS, with the compiler's checkers on. The last level is built again on one
# thread, into a cache, and from that cache, and all must give the same bytes.
# BUILD is the build folder, TARGET the target, and PXX_FLAGS are added to every build.
set -u
root=$(cd "$(dirname "$0")/.." && pwd)
pxx=$(realpath "${BUILD:-$root/build}/pxx")
target=${TARGET:-x86_64}
read -ra levels <<<"${LEVELS:-0 2}"
read -ra common_flags <<<"--target=$target ${PXX_FLAGS:-}"
# shellcheck source=tests/emulators.sh
source "$root/tests/emulators.sh"

header_field() {
    head -n 2 "$source" | sed -n "s/^{ $1: \(.*\) }\r\?$/\1/p"
}

compile() {
    (cd "$(dirname "$source")" && timeout 120 "$pxx" "${common_flags[@]}" "${flags[@]}" "$@" "$(basename "$source")")
}

check_refusal() {
    compile --no-cache -o "$scratch/refused" >"$scratch/said" 2>&1
    local status=$?
    [[ $status == 1 && ! -e $scratch/refused ]] || { echo "exit $status, wanted a refusal"; return 1; }
    grep -E '^[^ ]+\([0-9]+,[0-9]+\) (Error|Fatal|Warning):' "$scratch/said" | diff "${source%.pas}.errors" -
}

check_level() {
    compile --no-cache --verify "-O$1" -o "$scratch/program" >"$scratch/said" 2>&1 || { cat "$scratch/said"; return 1; }
    (cd "$scratch" && run_on_target "$target" ./program >output) ||
        { echo "-O$1: exit $?"; return 1; }
    diff -a "${source%.pas}.expected" "$scratch/output" || { echo "-O$1: wrong output"; return 1; }
}

check_same_bytes() {
    local build
    for build in cold cached; do
        PXX_CACHE_DIR=$scratch/cache compile -j1 "-O${levels[-1]}" -o "$scratch/$build" >/dev/null 2>&1
        cmp -s "$scratch/program" "$scratch/$build" || { echo "the $build build on one thread differs"; return 1; }
    done
}

check_program() {
    local level
    for level in "${levels[@]}"; do
        check_level "$level" || return 1
    done
    check_same_bytes
}

# Prints one line that starts with "ok", "skip" or "FAIL", and then any detail.
run_one() {
    local source=$1 scratch flags targets detail check=check_program
    targets=$(header_field targets)
    [[ -z $targets || " $targets " == *" $target "* ]] || { echo "skip"; return; }
    read -ra flags <<<"$(header_field flags)"
    [[ -e ${source%.pas}.errors ]] && check=check_refusal
    scratch=$(mktemp -d)
    if detail=$($check); then
        echo "ok"
    else
        printf 'FAIL %s\n%s\n' "${source#"$root"/}" "$(head -n 12 <<<"$detail" | sed 's/^/    /')"
    fi
    rm -rf "$scratch"
}

if [[ ${1:-} == --one ]]; then
    run_one "$2"
    exit
fi

results=$(find "$root/tests/golden" -name '*.expected' -o -name '*.errors' | sed 's/\.[a-z]*$/.pas/' | sort |
    grep -F -- "${1:-}" | xargs -r -d '\n' -n 1 -P "$(nproc)" "$0" --one)
grep -avE '^(ok|skip|)$' <<<"$results"
passed=$(grep -ac '^ok$' <<<"$results")
failed=$(grep -ac '^FAIL ' <<<"$results")
echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
