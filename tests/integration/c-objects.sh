#!/usr/bin/env bash
# C objects and archives: they link, they are inputs of the cache, and a bad one is refused.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/integration/support/c_compilers.sh
source "$root/tests/integration/support/c_compilers.sh"

write_sources() {
    put counter.c <<'C'
int twice(int);
int calls;
static const char *const names[] = { "none", "one", "two" };
static double weights[] = { 0.5, 1.5, 2.5 };
const char *name_of(int number) { calls++; weights[number] += 1; return names[number]; }
int score(int number) { return twice(number) * STEP + (int)(weights[number] * 2); }
int last_call(int number) { return number ? twice(number) : 0; }
C
    put main.pas <<'PASCAL'
{$mode objfpc}{$L counter}
var Calls: LongInt; external name 'calls';
function name_of(Number: LongInt): PChar; cdecl; external;
function score(Number: LongInt): LongInt; cdecl; external;
function last_call(Number: LongInt): LongInt; cdecl; external;
function Twice(Number: LongInt): LongInt; cdecl; public name 'twice';
begin Result := 2 * Number end;
begin WriteLn(name_of(2), ' ', score(2), ' ', Calls, ' ', last_call(3)) end.
PASCAL
}

links_objects_of_each_kind() {
    local kind kinds=(-fno-pic -fPIE -fPIC -fcommon)
    [[ $target != arm32 ]] || kinds+=("-mthumb -fno-pic" "-mthumb -fPIC" "-mthumb -Os")
    for kind in "${kinds[@]}"; do
        # shellcheck disable=SC2086
        target_cc -O2 -DSTEP=10 $kind -c counter.c
        target_pxx main.pas -o main
        expect_equal "$(target_run ./main)" "two 47 1 6"
    done
}

test_links_objects_of_each_kind() {
    write_sources
    each_target links_objects_of_each_kind
}

a_library_holds_an_object() {
    target_cc -O2 -DSTEP=10 -fPIC -c counter.c
    target_pxx held.pas
    readelf -d libheld.so >entries
    expect_not_in entries TEXTREL
    target_pxx user.pas
    expect_equal "$(target_run ./user)" 45
}

test_a_library_holds_an_object() {
    write_sources
    sed '1s/^/library Held;/; $s/.*/exports score; end./' main.pas >held.pas
    put user.pas <<<"function score(N: LongInt): LongInt; cdecl; external 'held'; begin WriteLn(score(2)) end."
    each_target a_library_holds_an_object
}

test_a_unit_links_several_objects_and_libraries() {
    put one.c <<<"int one(void) { return 1; }"
    put two.c <<<"int two(void) { return 2; }"
    mkdir objects
    cc -c one.c
    cc -c two.c -o objects/two.o
    put main.pas <<'PASCAL'
{$L one}{$L two}{$linklib z}{$linklib m}
function one: LongInt; cdecl; external;
function two: LongInt; cdecl; external;
function compressBound(Size: PtrUInt): PtrUInt; cdecl; external;
function cbrt(X: Double): Double; cdecl; external;
begin WriteLn(one, two, compressBound(0), cbrt(27):2:0) end.
PASCAL
    pxx -Foobjects main.pas
    expect_equal "$(./main)" "1213 3"
}

# The member that nothing needs could not be linked, and another defines what the program has already.
write_archive() {
    write_sources
    put a_member_with_a_long_name.c <<<"_Thread_local int own; int unneeded(void) { return own; }"
    put rival.c <<<"int twice(int number) { return -1; }"
    cc "-DSTEP=$1" -c counter.c a_member_with_a_long_name.c rival.c
    mkdir -p "$scratch/static"
    ar rcs "$scratch/static/libcounter.a" rival.o a_member_with_a_long_name.o counter.o
    rm ./*.o
}

test_links_archives() {
    write_archive 10
    local request
    for request in 'L libcounter.a' 'linklib counter' 'linklib ..\\static\\libcounter.a' 'linklib libcounter.a'; do
        sed "s/L counter/$request/" main.pas >named.pas
        pxx "-Fl$scratch/static" named.pas
        expect_equal "$(./named)" "two 47 1 6"
    done
    expect_refusal '"libcounter.a" was not found' pxx named.pas
    sed "s/L counter/librarypath ..\/static/; s/cdecl; external;/cdecl; external 'counter';/" main.pas >named.pas
    pxx named.pas
    expect_equal "$(./named)" "two 47 1 6"
    readelf -d named >entries
    expect_not_in entries NEEDED
    put unusable.pas <<<"function unneeded: LongInt; cdecl; external 'counter'; begin unneeded end."
    expect_refusal '"libcounter.a(a_member_with_a_long_name.o)" has thread-local' pxx -Fl../static unusable.pas
    truncate -s 1000 ../static/libcounter.a
    expect_refusal '"libcounter.a" is damaged' pxx named.pas
}

test_an_archive_is_an_input_of_remote_builds() {
    start_daemon --workers 1
    local step
    for step in 10 100; do
        write_archive "$step"
        sed -i 's/L counter/linklib counter/' main.pas
        remote "-Fl$scratch/static" main.pas
        expect_equal "$(./main)" "two $((4 * step + 7)) 1 6"
    done
    expect_clean_bytes main "-Fl$scratch/static"
    touch "$scratch/static/libcounter.so"
    remote "-Fl$scratch/static" main.pas
    readelf -d main >entries
    expect_in entries "[libcounter.so]"
}

test_notices_a_changed_object() {
    write_sources
    cc -DSTEP=10 -c counter.c
    pxx main.pas -o main
    cc -DSTEP=100 -c counter.c
    pxx main.pas -o main
    expect_equal "$(./main)" "two 407 1 6"
}

test_an_object_uses_the_c_library() {
    put greet.c <<'C'
#include <stdio.h>
int (*printer)(const char *, FILE *) = fputs;
void greet(void) { printer("hello ", stdout); fprintf(stdout, "%.1f", 2.5); }
C
    put main.pas <<'PASCAL'
{$L greet.o}{$linklib c}
procedure greet; cdecl; external;
begin greet end.
PASCAL
    local kind
    for kind in -fPIE -fPIC; do
        cc -O2 "$kind" -c greet.c
        pxx main.pas -o main
        expect_equal "$(./main)" "hello 2.5"
    done
}

test_refuses_bad_objects() {
    write_sources
    expect_refusal '"counter.o" was not found' pxx main.pas -o main
    cc -DSTEP=10 -c counter.c -o whole.o
    head -c 300 whole.o >counter.o
    expect_refusal '"counter.o" is damaged' pxx main.pas -o main
    cp counter.c counter.o
    expect_refusal '"counter.o" is not an ELF object' pxx main.pas -o main
}

run_tests "$@"
