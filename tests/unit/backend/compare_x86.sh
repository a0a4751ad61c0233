#!/usr/bin/env bash
# compare_x86.sh FOLDER BITS: assembles FOLDER/lines.s, and compares it with FOLDER/ours.bin, one 16-byte slot a line.
# Lines that the GNU assembler spells otherwise are left out, but they must be few. The folder is then removed.
set -eu
folder=$1 bits=$2
trap 'rm -r "$folder"' EXIT
cd "$folder"

refused=$(as "--$bits" --no-warn lines.s -o /dev/null 2>&1 | sed -n 's/^lines.s:\([0-9]*\): Error.*/\1/p' | uniq)
sed -f <(for line in $refused; do echo "${line}s/.*/.fill 16, 1, 0xf4/"; done) lines.s >accepted.s
as "--$bits" --no-warn accepted.s -o theirs.o
objcopy -O binary -j .text theirs.o theirs.bin

disassemble() {
    objdump -D -b binary -m "$([[ $bits == 64 ]] && echo i386:x86-64 || echo i386)" -M intel --no-show-raw-insn "$1" |
        sed -n 's/^ *[0-9a-f]*0:\t//p'
}

paste -d '|' <(sed -n '2~2p' lines.s) <(disassemble ours.bin) <(disassemble theirs.bin) | awk -F '|' '
    { sub(/^data16 |^rex\.W /, "", $2); gsub(/ +/, " "); sub(/ $/, "", $2); sub(/ $/, "", $3) }
    $3 == "hlt" && $1 != "hlt" { skipped++; if (ENVIRON["VERBOSE"]) print "skipped: " $0; next }
    $2 != $3 { print $1 ": we made " $2 ", they made " $3; wrong++ }
    END { print NR " lines, " skipped + 0 " left out"; exit wrong || skipped > NR / 50 }'
