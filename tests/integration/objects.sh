#!/usr/bin/env bash
# Links what `pxx -c` writes into a C program, and has each side call the other with scalars and records.
set -u
root=$(cd "$(dirname "$0")/../.." && pwd)
pxx=$(realpath "${BUILD:-$root/build}/pxx")
# shellcheck source=tests/emulators.sh
source "$root/tests/emulators.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$root/tests/objects" || exit 2

bare="clang -ffreestanding -nostdlib -static -fuse-ld=lld -fno-pic bare.S bare.c"
riscv="$bare --target=riscv32-linux-gnu -march=rv32imc -mabi=ilp32 -mno-relax"
declare -A compilers=(
    [x86_64]="gcc -no-pie"
    [i386]="$bare --target=i686-linux-gnu"
    [aarch64]="$bare --target=aarch64-linux-gnu"
    [arm32]="$bare --target=armv7a-linux-gnueabihf"
    [riscv32]=$riscv
    [esp32c3]=$riscv
)

check() {
    local compiler
    read -ra compiler <<<"${compilers[$1]}"
    "$pxx" --no-cache -c "--target=$1" exchange.pas -o "$scratch/exchange.o" &&
        "${compiler[@]}" -O1 exchange.c "$scratch/exchange.o" -o "$scratch/program" &&
        run_on_target "${1/esp32c3/riscv32}" "$scratch/program"
}

failed=0
for target in "${!compilers[@]}"; do
    check "$target" || { echo "FAIL $target: status $?"; failed=$((failed + 1)); }
done
echo "$((${#compilers[@]} - failed)) passed, $failed failed"
((failed == 0))
