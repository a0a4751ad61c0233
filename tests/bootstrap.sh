#!/usr/bin/env bash
# The bootstrap gate. A compiler in C cannot compile itself, so pxx compiles Free Pascal's compiler, from Debian's
# fpc-source, and that must rebuild FPC to the same bytes as one that FPC built. The compilers for three other CPUs,
# each built for its own CPU, must compile FPC's system unit.
set -u
root=$(cd "$(dirname "$0")/.." && pwd)
build=$(realpath "${BUILD:-$root/build}")
sources=${FPCSRC:-/usr/share/fpcsrc/3.2.2}
# shellcheck source=tests/emulators.sh
source "$root/tests/emulators.sh"
# shellcheck source=tests/free_pascal.sh
source "$root/tests/free_pascal.sh"
scratch=$(mktemp -d)
daemon=
trap '[[ -z $daemon ]] || kill "$daemon"; rm -rf "$scratch"' EXIT
export PXX_CACHE_DIR=$scratch/cache
passed=0
failed=0

check() {
    if "$@" >"$scratch/log" 2>&1; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAIL $*"
        tail -n 10 "$scratch/log"
    fi
}

# rebuild_with COMPILER FOLDER
rebuild_with() {
    mkdir "$2" && "$1" "${fpc_compiler_flags[@]}" "-FU$2" "-FE$2" pp.pas
}

reaches_the_fixpoint() {
    "$build/pxx" --no-cache -j8 "${fpc_compiler_flags[@]}" pp.pas -o "$scratch/pp" &&
        rebuild_with ppcx64 "$scratch/stage1" &&
        rebuild_with "$scratch/stage1/pp" "$scratch/theirs" &&
        rebuild_with "$scratch/pp" "$scratch/ours" &&
        cmp "$scratch/ours/pp" "$scratch/theirs/pp"
}

is_the_same_on_one_thread() {
    "$build/pxx" --no-cache -j1 "${fpc_compiler_flags[@]}" pp.pas -o "$scratch/serial" && cmp "$scratch/pp" "$scratch/serial"
}

is_the_same_remotely() {
    local port=$((20000 + $$ % 10000))
    "$build/pxxd" --listen "127.0.0.1:$port" --data "$scratch/data" &
    daemon=$!
    curl -fsS --noproxy '*' --retry 20 --retry-connrefused --retry-delay 1 "http://127.0.0.1:$port/readyz" &&
        "$build/pxx" "--remote=http://127.0.0.1:$port" --no-fallback "${fpc_compiler_flags[@]}" pp.pas -o "$scratch/remote" &&
        cmp "$scratch/pp" "$scratch/remote"
}

# compiles_system_unit TARGET CPU FOLDERS DEFINE...: CPU is FPC's name for it; FOLDERS hold its back end.
compiles_system_unit() {
    local target=$1 cpu=$2 folder flags=("${@:4}") out=$scratch/$1 rtl=$sources/rtl
    for folder in $3; do
        flags+=("-Fu$folder" "-Fi$folder")
    done
    mkdir "$out" && "$build/pxx" --no-cache "--target=$target" -O2 -Sg -Fusystems "${flags[@]}" pp.pas -o "$out/pp" &&
        RUN_SECONDS=600 run_on_target "$target" "$out/pp" -n -s -Us -Sg "${@:4}" "-FE$out" "-Fi$rtl/inc" "-Fi$rtl/$cpu" \
            "-Fi$rtl/unix" "-Fi$rtl/linux" "-Fi$rtl/linux/$cpu" "$rtl/linux/system.pp" &&
        test -s "$out/system.ppu"
}

stage_fpc_compiler "$scratch" && cd "$scratch/compiler" || exit 1
check reaches_the_fixpoint
check is_the_same_on_one_thread
check is_the_same_remotely
check compiles_system_unit i386 i386 "i386 x86" -di386
check compiles_system_unit aarch64 aarch64 aarch64 -daarch64
check compiles_system_unit arm32 arm arm -darm -dFPC_ARMHF
echo "$passed passed, $failed failed"
((failed == 0))
