#!/usr/bin/env bash
# Runs flash images under qemu-system, with a trap handler in place of the chip's peripherals.
set -u
root=$(cd "$(dirname "$0")/../.." && pwd)
pxx=$(realpath "${BUILD:-$root/build}/pxx")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 2

check_services() {
    "$pxx" --no-cache "--target=$1" "$root/tests/boards/services.pas" -o image &&
        "$root/tests/boards/run.sh" "$1" image </dev/null >output && tr -d '\r' <output | diff "$root/tests/boards/services.expected" -
}

check_hash() {
    [[ $(head -c -32 image | sha256sum) == "$(tail -c 32 image | od -An -v -tx1 | tr -d ' \n')  -" ]]
}

check_small_hello() {
    echo "begin WriteLn('hello') end." >hello.pas
    "$pxx" --no-cache "--target=$1" hello.pas -o image && [[ -s image.elf ]] && (($(wc -c <image) < 40000))
}

check_too_large() {
    echo "var A: array[0..500000] of Byte; begin ReadLn(A[1]) end." >large.pas
    ! "$pxx" --no-cache "--target=$1" large.pas -o large 2>said >&2 && grep -q 'too large for the ESP32.* of RAM' said
}

passed=0 failed=0
for target in esp32c3 esp32s3; do
    for check in check_services check_hash check_small_hello check_too_large; do
        if "$check" "$target"; then
            passed=$((passed + 1))
        else
            echo "FAIL $target: $check"
            failed=$((failed + 1))
        fi
    done
done
echo "$passed passed, $failed failed"
((failed == 0))
