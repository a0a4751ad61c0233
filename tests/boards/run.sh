#!/usr/bin/env bash
# run.sh TARGET IMAGE: runs a flash image under QEMU, and prints what it writes to the UART.
set -eu
target=$1 image=$2 here=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

number_at() {
    od -An -tu"$2" -j "$1" -N "$2" "$image" | tr -d ' '
}

if [[ $target == esp32c3 ]]; then
    clang --target=riscv32-unknown-elf -march=rv32imc -mno-relax -nostdlib -fuse-ld=lld -Wl,-Ttext=0x12000 \
        "-DENTRY=$(number_at 4 4)" "$here/esp32c3.S" -o "$scratch/monitor"
    qemu=(qemu-system-riscv32 -cpu lowrisc-ibex -chardev "stdio,id=out" -semihosting-config "enable=on,chardev=out"
        -device "loader,file=$scratch/monitor,cpu-num=0")
else
    "$here/esp32s3_monitor.sh" >"$scratch/monitor"
    qemu=(qemu-system-xtensa -cpu de233_fpu -semihosting -device "loader,addr=0x10000,cpu-num=0"
        -device "loader,file=$scratch/monitor,addr=0x10000,force-raw=on"
        -device "loader,addr=0x20000,data=$(number_at 4 4),data-len=4")
fi

offset=24
for ((segment = 0; segment < $(number_at 1 1); segment++)); do
    size=$(number_at $((offset + 4)) 4)
    tail -c +$((offset + 9)) "$image" | head -c "$size" >"$scratch/$segment"
    qemu+=(-device "loader,file=$scratch/$segment,addr=$(number_at $offset 4),force-raw=on")
    offset=$((offset + 8 + size))
done
timeout -s KILL 20 "${qemu[@]}" -M none -m 1536M -display none -monitor none -serial none -nic none
