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
    [x86_64]=gcc
    [i386]="$bare --target=i686-linux-gnu"
    [aarch64]="$bare --target=aarch64-linux-gnu"
    [arm32]="$bare --target=armv7a-linux-gnueabihf"
    [riscv32]=$riscv
    [esp32c3]=$riscv
    [xtensa]=xtensa_cc
    [esp32s3]=xtensa_cc
)
declare -A runs_as=([esp32c3]=riscv32 [esp32s3]=xtensa)

# Takes the arguments that `check` gives a compiler.
xtensa_cc() {
    local source tools=xtensa-lx106-elf
    "$tools-as" --defsym START=1 windows.s -o "$scratch/start.o" || return
    for source in bare.c "$2"; do
        "$tools-gcc" "$1" -mabi=windowed -ffreestanding -S "$source" -o - | cat windows.s - |
            "$tools-as" -o "$scratch/$source.o" || return
    done
    "$tools-ld" --no-relax --no-warn-rwx-segments -z noexecstack "$scratch"/{start,bare.c,"$2"}.o "${@:3}"
}

# check TARGET [PASCAL_CONVENTION C_CONVENTION]
check() {
    local compiler
    read -ra compiler <<<"${compilers[$1]}"
    "$pxx" --no-cache -c "--target=$1" ${2:+-Sm "-dCONVENTION:=$2"} exchange.pas -o "$scratch/exchange.o" &&
        "${compiler[@]}" -O1 exchange.c "$scratch/exchange.o" ${3:+"-DCONVENTION=$3"} -o "$scratch/program" &&
        run_on_target "${runs_as[$1]:-$1}" "$scratch/program"
}

cases=("${!compilers[@]}" "i386 stdcall stdcall" "x86_64 ms_abi_cdecl ms_abi")
failed=0
for each in "${cases[@]}"; do
    # shellcheck disable=SC2086
    check $each || { echo "FAIL $each: status $?"; failed=$((failed + 1)); }
done
echo "$((${#cases[@]} - failed)) passed, $failed failed"
((failed == 0))
