#!/usr/bin/env bash
# run_esp32s3.sh IMAGE: runs a flash image under QEMU, and prints what it writes to the UART.
set -eu
image=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

number_at() {
    od -An -tu"$2" -j "$1" -N "$2" "$image" | tr -d ' '
}

"$(dirname "$0")/esp32s3_monitor.sh" >"$scratch/monitor"
loads=(-device "loader,file=$scratch/monitor,addr=0x10000,force-raw=on" -device "loader,addr=0x10000,cpu-num=0"
    -device "loader,addr=0x20000,data=$(number_at 4 4),data-len=4")
offset=24
for ((segment = 0; segment < $(number_at 1 1); segment++)); do
    size=$(number_at $((offset + 4)) 4)
    tail -c +$((offset + 9)) "$image" | head -c "$size" >"$scratch/$segment"
    loads+=(-device "loader,file=$scratch/$segment,addr=$(number_at $offset 4),force-raw=on")
    offset=$((offset + 8 + size))
done
timeout -s KILL 60 qemu-system-xtensa -M none -m 1536M -display none -monitor none -serial none -nic none \
    -cpu de233_fpu -semihosting "${loads[@]}"
