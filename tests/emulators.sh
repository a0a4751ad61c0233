# shellcheck shell=bash
# How to run a program that was built for a target. For other scripts to source.

# run_on_target TARGET PROGRAM [ARGUMENT...]; it is killed after RUN_SECONDS.
run_on_target() (
    local emulator=()
    case $1 in
    aarch64) emulator=(qemu-aarch64 -cpu cortex-a53) ;;
    arm32) emulator=(qemu-arm -cpu cortex-a9) ;;
    riscv32) emulator=(qemu-riscv32 -cpu sifive-e31) ;;
    xtensa) emulator=(qemu-xtensa -cpu de233_fpu) ;;
    esac
    ulimit -c 0
    timeout -s KILL "${RUN_SECONDS:-60}" "${emulator[@]}" "${@:2}" </dev/null
)
