#!/usr/bin/env bash
# `library` makes a shared library, which C and Pascal programs load.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/integration/support/c_compilers.sh
source "$root/tests/integration/support/c_compilers.sh"

export WORD=word
used=$'hello!! 1 1 1 0 word'
finalised='finalised at 3105'

copy_sources() {
    cp "$root"/tests/integration/support/library/* .
}

c_loads_libraries() {
    target_pxx -O2 counter.pas
    readelf -d libcounter.so >entries
    expect_not_in entries TEXTREL
    target_pxx -O- -gl counter.pas -o second.so
    target_cc host.c -lm -o loads
    expect_equal "$(target_run ./loads ./libcounter.so ./second.so)" \
        "$used"$'\n'"$used"$'\n'"$finalised"$'\n'"$finalised"$'\nhost goes on'
    target_cc -DLINKED host.c -lm -L. -lcounter -o linked
    expect_equal "$(target_run ./linked)" "$used"$'\n'"$finalised"
    target_cc -DLINKED -fno-pic -no-pie host.c -lm -L. -lcounter -o copies
    expect_equal "$(target_run ./copies)" "$used"$'\n'"$finalised"
}

test_c_loads_libraries() {
    copy_sources
    each_target c_loads_libraries
}

pascal_loads_libraries() {
    target_pxx counter.pas
    target_pxx other/counter.pas -o second.so
    target_pxx host.pas
    expect_equal "$(target_run ./host)" $'721 11 3 105 FALSE\nfinalised at 102\nfinalised at 105'
}

test_pascal_loads_libraries() {
    copy_sources
    sed 's/Total/Other/; s/Tally/Renamed/' counter.pas | put other/counter.pas
    sed 's/Total/Other/; s/Tally/Renamed/' tally.pas | put other/renamed.pas
    each_target pascal_loads_libraries
}

an_object_links_into_a_default_program() {
    target_pxx -c counter.pas
    target_cc -DLINKED -fPIE -pie -Wl,-z,text host.c counter.o -lm -o linked
    expect_equal "$(target_run ./linked)" "hello!! 0 1 1 0 "
    target_cc -shared -Wl,-z,text counter.o -o libwrapped.so
    target_cc -DLINKED host.c -lm -L. -lwrapped -o wrapped
    expect_equal "$(target_run ./wrapped)" "hello!! 0 1 1 0 "
}

test_an_object_links_into_a_default_program() {
    copy_sources
    each_target an_object_links_into_a_default_program
}

# A 32-bit process would run out of addresses, and any of keys, if unloading left much behind.
test_reloading() {
    copy_sources
    target=i386
    target_pxx counter.pas
    target_cc reload.c -o reload
    expect_equal "$(target_run ./reload ./libcounter.so | uniq -c | xargs)" "1100 finalised at 101"
}

test_strip_leaves_it_working() {
    copy_sources
    target=x86_64
    pxx -g counter.pas
    strip libcounter.so
    cc -D_GNU_SOURCE -DLINKED host.c -lm -L. -lcounter -o linked
    expect_equal "$(target_run ./linked)" "$used"$'\n'"$finalised"
    put main.pas <<<"function count_call: LongInt; cdecl; external 'counter'; begin count_call end."
    pxx main.pas
    strip main
    expect_equal "$(target_run ./main)" "finalised at 101"
}

test_remote_and_cached_builds_are_the_same() {
    copy_sources
    start_daemon --workers 1
    pxx --no-cache counter.pas -o clean.so
    remote counter.pas
    cmp libcounter.so clean.so
    remote counter.pas
    expect_stat outputs_cached 1
    put main.pas <<<"uses Tally; begin WriteLn(Greeting) end."
    remote main.pas
    expect_equal "$(./main)" $'hello!!\nfinalised at 100'
    sed -i 's/Weight + 0.25/Weight + 0.75/' counter.pas
    remote counter.pas
    expect_stat routines_compiled 1
    pxx --no-cache counter.pas -o clean.so
    cmp libcounter.so clean.so
    pxx counter.pas
    pxx "--stats=$scratch/stats" counter.pas
    expect_stat outputs_cached 1
    cmp libcounter.so clean.so
}

# refuses_library TEXT DECLARATIONS [FLAGS]
refuses_library() {
    put bad.pas <<<"library Bad; var V: Byte; W: Byte; cvar; procedure P; begin end; $2 begin end."
    expect_refusal "$1" pxx bad.pas "${@:3}"
}

test_refusals() {
    refuses_library 'Identifier not found "Q"' 'exports Q;'
    refuses_library 'under the name in its declaration' 'exports V;'
    refuses_library 'under the name in its declaration' "exports W name 'other';"
    refuses_library 'cannot be exported' 'type T = Byte; exports T;'
    refuses_library 'overloaded routine' 'procedure P(A: Byte); begin end; exports P;'
    refuses_library 'Two different things are exported as "W"' "exports W, P name 'W';"
    refuses_library 'This target has no shared libraries' 'exports P;' --target=riscv32
    refuses_library 'needs position-independent code' 'procedure Q; assembler; asm movb V(%rdi), %al end; exports Q;'
}

run_tests "$@"
