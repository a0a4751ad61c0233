#!/usr/bin/env bash
# Installs the Debian packages that a goal needs and that are missing: install-packages.sh build|test|lint|cluster|fuzz|bench...
set -euo pipefail

declare -A needs=(
    [build]="gcc make libc6-dev libsodium-dev libxxhash-dev libsqlite3-dev libzstd-dev libjansson-dev libexpat1-dev libarchive-dev
             libmicrohttpd-dev libcurl4-openssl-dev unicode-data locales"
    [test]="libcmocka-dev binutils gdb curl git jq sqlite3 zstd openssl procps fp-compiler fp-utils fpc-source qemu-user
            libc6-dev-i386-cross libc6-dev-arm64-cross libc6-dev-armhf-cross libgcc-12-dev-i386-cross
            libgcc-12-dev-arm64-cross libgcc-12-dev-armhf-cross gcc-xtensa-lx106 gdb-multiarch llvm zlib1g-dev
            clang lld qemu-system-misc chromium prometheus systemd dpkg-dev"
    [cluster]="haproxy curl jq procps"
    [fuzz]="clang libclang-rt-dev"
    [bench]="curl jq procps time wrk"
    [lint]="clang-format clang-tidy shellcheck libcmocka-dev"
)

missing=()
for goal in "$@"; do
    for package in ${needs[$goal]}; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
done
((${#missing[@]})) || exit 0

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so nothing is installed. Its packages would be: ${missing[*]}" >&2
    exit 0
fi
as_root=()
((EUID == 0)) || as_root=(sudo)
echo "Installing missing packages${as_root:+ with sudo}: ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
