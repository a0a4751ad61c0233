#!/usr/bin/env bash
# The encoders of the load/store CPUs, as independent disassemblers read them: LLVM's, and QEMU's for Xtensa.
# tests/encoders/TARGET.expected pairs each request with its instructions. With UPDATE=1 they are rewritten, for review.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

# Each is told only of the baseline's instructions.
declare -A llvm_flags=(
    [aarch64]="--triple=aarch64"
    [arm32]="--triple=armv7a --mattr=+vfp3d16,-neon,-d32"
    [riscv32]="--triple=riscv32 --mattr=+m,+a,+c -M numeric"
)
declare -A formats=([aarch64]=elf64-littleaarch64 [arm32]=elf32-littlearm [riscv32]=elf32-littleriscv)

# llvm_disassemble TARGET FILE: prints "address: instruction".
llvm_disassemble() {
    # shellcheck disable=SC2086
    llvm-objdump -d -z --no-show-raw-insn --no-print-imm-hex ${llvm_flags[$1]} "$2" |
        sed -nE 's/ *(<[^>]*\+0x.*|<_binary.*|\/\/.*|@ .*)//; s/^ *([0-9a-f]+):[[:space:]]+/\1: /p'
}

disassemble_requests() {
    if [[ $1 == xtensa ]]; then
        { awk '{ print "xp/16i " $1 }' requests && echo quit; } |
            timeout -s KILL 60 qemu-system-xtensa -M none -cpu de233_fpu -m 1M -S -display none -nic none \
                -monitor stdio -device loader,file=code,addr=0,force-raw=on |
            sed -nE 's/\r//; s/^0x0*([0-9a-f]+): +/\1: /p'
    else
        llvm-objcopy -I binary -O "${formats[$1]}" --rename-section .data=.text,code code code.o
        llvm_disassemble "$1" code.o
    fi
}

# Only the last six bits of a branch's target are kept, so 0 is the start of its request.
pair_up() {
    awk 'function number(text,   value, i) {
             for (i = 1; i <= length(text); i++) value = value * 16 + index("0123456789abcdef", substr(text, i, 1)) - 1
             return value
         }
         NR == FNR {
             address = number(substr($1, 1, length($1) - 1))
             if ($2 ~ /^(b|j|cb|l32r)/ && $NF ~ /^0x/) $NF = "." number(substr($NF, 3)) % 64
             $1 = ""
             if (!(address in said)) said[address] = $0
             next
         }
         {
             line = ""
             for (at = $1; at < $1 + $2; at++) if (at in said) line = line (line ? ";" : "") said[at]
             $1 = $2 = ""
             print substr($0, 3) " =>" line
         }' "$1" requests
}

test_each_primitive() {
    local target
    for target in aarch64 arm32 riscv32 xtensa; do
        "$build/tests/encoder-requests" "$target" code >requests
        disassemble_requests "$target" >instructions
        pair_up instructions >listing
        [[ -z ${UPDATE:-} ]] || cp listing "$root/tests/encoders/$target.expected"
        diff "$root/tests/encoders/$target.expected" listing
    done
}

test_a_whole_program_has_only_baseline_instructions() {
    put main.pas <<<"uses Classes, Math, SysUtils, Variants;
        var V: Variant; begin V := Power(ParamCount, 0.5); WriteLn(V * 2); TStringList.Create.Sort end."
    local target
    for target in aarch64 arm32 riscv32; do
        pxx "--target=$target" main.pas
        llvm_disassemble "$target" main >instructions
        (($(wc -l <instructions) > 10000)) || fail "$target has too few instructions"
        expect_not_in instructions unknown
    done
}

run_tests "$@"
