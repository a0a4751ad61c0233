# shellcheck shell=bash
# C with glibc for the four targets that have shared libraries, by clang and Debian's cross libraries.

# shellcheck source=tests/emulators.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../emulators.sh"

declare -A triples=([x86_64]=x86_64-linux-gnu [i386]=i686-linux-gnu [aarch64]=aarch64-linux-gnu [arm32]=arm-linux-gnueabihf)

# each_target FUNCTION: calls it for each, with `target` set.
each_target() {
    for target in ${TARGET:-x86_64 i386 aarch64 arm32}; do
        echo "on $target:"
        "$1"
    done
}

target_cc() {
    local linker=()
    [[ $target == x86_64 || $* == *"-c "* ]] || linker=(-fuse-ld=lld)
    clang "--target=${triples[$target]}" "${linker[@]}" -D_GNU_SOURCE -O1 "$@"
}

target_pxx() {
    pxx "--target=$target" "$@"
}

# Libraries are found in the current folder.
target_run() {
    local system=/usr/${triples[$target]} loader=()
    [[ $target != i386 ]] || loader=("$system/lib/ld-linux.so.2")
    QEMU_LD_PREFIX=$system LD_LIBRARY_PATH=.:$system/lib run_on_target "$target" "${loader[@]}" "$@"
}
