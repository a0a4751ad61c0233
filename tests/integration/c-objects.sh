#!/usr/bin/env bash
# C objects named by {$L}: they link, they are inputs of the cache, and a bad one is refused.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

write_sources() {
    put counter.c <<'C'
int twice(int);
int calls;
static const char *const names[] = { "none", "one", "two" };
static double weights[] = { 0.5, 1.5, 2.5 };
const char *name_of(int number) { calls++; weights[number] += 1; return names[number]; }
int score(int number) { return twice(number) * STEP + (int)(weights[number] * 2); }
C
    put main.pas <<'PASCAL'
{$mode objfpc}{$L counter}
var Calls: LongInt; external name 'calls';
function name_of(Number: LongInt): PChar; cdecl; external;
function score(Number: LongInt): LongInt; cdecl; external;
function Twice(Number: LongInt): LongInt; cdecl; public name 'twice';
begin Result := 2 * Number end;
begin WriteLn(name_of(2), ' ', score(2), ' ', Calls) end.
PASCAL
}

test_links_objects_of_each_kind() {
    write_sources
    local kind
    for kind in -fno-pic -fPIE -fPIC -fcommon; do
        cc -O2 -DSTEP=10 "$kind" -c counter.c
        pxx main.pas -o main
        expect_equal "$(./main)" "two 47 1"
    done
}

test_notices_a_changed_object() {
    write_sources
    cc -DSTEP=10 -c counter.c
    pxx main.pas -o main
    cc -DSTEP=100 -c counter.c
    pxx main.pas -o main
    expect_equal "$(./main)" "two 407 1"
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
