#!/usr/bin/env bash
# Each way of getting pxx runs the main job outside the checkout, with that gone, as a user who is not root.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/../integration/support/common.sh"

# main_job FOLDER: with the programs in that folder.
main_job() {
    ((EUID != 0)) || launcher=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    chmod 777 "$scratch" .
    program=$1/pxxd start_daemon --cache-size 10M
    write_project 4
    "${launcher[@]}" "$1/pxx" "--remote=$url" --no-fallback main.pas -o remote
    "${launcher[@]}" "$1/pxx" main.pas -o local
    expect_equal "$(./remote)" 4
    cmp remote local
    stop_daemon
}

install_from() {
    make -s -C "$1" "-j$(nproc)" BUILD=build OPTIMIZE=-O0 RTL_TARGETS=x86_64 install "PREFIX=$scratch/my tools"
    rm -rf "$1"
    main_job "$scratch/my tools/bin"
}

test_a_clone() {
    git clone -q "file://$root" "$scratch/clone"
    install_from "$scratch/clone"
}

test_the_source_archive() {
    make -s -C "$root" dist "BUILD=$scratch"
    tar -xf "$scratch"/pxx-*.tar.gz -C "$scratch"
    install_from "$(echo "$scratch"/pxx-*/)"
}

test_install_and_uninstall() {
    make -s -C "$root" install "DESTDIR=$scratch/stage" PREFIX=/opt/pxx
    main_job "$scratch/stage/opt/pxx/bin"
    make -s -C "$root" uninstall "DESTDIR=$scratch/stage" PREFIX=/opt/pxx
    expect_equal "$(find "$scratch/stage" -type f)" ""
}

test_the_debian_packages() {
    make -s -C "$root" deb
    local package
    for package in "$build"/deb/pxx_*.deb "$build"/deb/pxxd_*.deb; do
        expect_equal "$(dpkg-deb --field "$package" Recommends)" fpc-source
        [[ $(dpkg-deb --field "$package" Depends) == *libsqlite3-0* ]]
        dpkg-deb --extract "$package" "$scratch/system"
    done
    main_job "$scratch/system/usr/bin"
}

run_tests "$@"
