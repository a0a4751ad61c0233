#!/usr/bin/env bash
# Programs that use shared C libraries: threads, conventions, linker options, and FPC's bindings.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/integration/support/c_compilers.sh
source "$root/tests/integration/support/c_compilers.sh"

samples=$root/tests/integration/support/c

callbacks_on_threads_of_c() {
    target_cc -shared -fPIC "$samples/threads.c" -o libthreads.so
    target_pxx "$samples/callbacks.pas" -o callbacks
    expect_equal "$(target_run ./callbacks)" $'written by a guest\n7 1203 7'
}

test_callbacks_on_threads_of_c() {
    each_target callbacks_on_threads_of_c
}

variadic_reals_and_weak_symbols() {
    target_pxx "$samples/variadic.pas" -o variadic
    target_cc -shared -fPIC "$samples/variadic.c" -o libvariadic.so
    expect_equal "$(target_run ./variadic)" "1.5 2 -0.25 3 4 5.5|19.0 FALSE TRUE FALSE 5"
}

test_variadic_reals_and_weak_symbols() {
    each_target variadic_reals_and_weak_symbols
}

test_linker_options() {
    put own/answer.c <<<"int answer(void) { return 42; }"
    cc -shared -fPIC own/answer.c -o own/libanswer.so
    put main.pas <<<"function answer: LongInt; cdecl; external; begin WriteLn(answer) end."
    # shellcheck disable=SC2016
    local flags=(-k-Lown -k-lanswer -k-rpath '-k$ORIGIN/own' "-k--as-needed -z relro" -k-znow -k--build-id=sha1 -k-s)
    start_daemon --workers 1
    remote "${flags[@]}" main.pas
    expect_equal "$(cd / && "$OLDPWD/main")" 42
    expect_clean_bytes main "${flags[@]}"
    put named.pas <<<"library Named; end."
    local version
    for version in 1 2; do
        remote "-k-soname=libnamed.so.$version" named.pas
        readelf -d libnamed.so >entries
        expect_in entries "soname: [libnamed.so.$version]"
    done
    expect_refusal 'the linker option --version-script=map' pxx -k--version-script=map main.pas
    expect_refusal 'the linker option -z execstack' pxx -k-z -kexecstack main.pas
    expect_refusal 'the linker option -rpath needs a value' pxx -k-rpath main.pas
}

test_the_bindings_of_sqlite_and_zlib() {
    cp "$samples/bindings.pas" main.pas
    start_daemon --workers 1
    remote main.pas
    expect_equal "$(./main)" $'1 one\n2 two\nTRUE TRUE CBF43926'
    expect_clean_bytes main
}

test_refuses_vectorcall_with_records_from_elsewhere() {
    put main.pas <<<"type T = record X, Y: Single end; procedure P(A: T); vectorcall; external 'c'; begin end."
    expect_refusal 'Not supported: vectorcall' pxx main.pas
}

run_tests "$@"
