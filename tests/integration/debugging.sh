#!/usr/bin/env bash
# Drives gdb on a program built with -g, and checks the backtraces of -gl.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/emulators.sh
source "$root/tests/emulators.sh"

build_example() {
    cp "$root/tests/integration/support/debugged.pas" .
    pxx "$@" debugged.pas -o debugged
}

# debug COMMAND...: leaves all that gdb says in the file `said`. With `target`, the program runs under QEMU.
debug() {
    printf '%s\n' "$@" >commands
    if [[ -n ${target:-} ]]; then
        QEMU_GDB=$scratch/gdb in_background run_on_target "$target" ./debugged
        await test -S "$scratch/gdb"
        sed -i "1i target remote $scratch/gdb
            s/^run$/continue/" commands
    fi
    timeout 60 "gdb${target:+-multiarch}" -nx -batch -x commands ./debugged >said 2>&1
}

check_variables() {
    build_example -g "$@"
    debug 'break TCircle.Area' run backtrace 'print Self^' next 'print Result' up 'info locals' 'print Items' 'print Rounds'
    expect_in said 'Scale=4) at debugged.pas:20'
    expect_in said 'in Total (Items=..., Calls=3) at debugged.pas:49'
    expect_in said 'in main () at debugged.pas:55'
    expect_in said "'disc'}, Centre = {X = 0, Y = 4}, Radius = 1.5}"
    for text in '2 = 9' 'Sum = 60' 'Numbers = {7, 8}' 'Nothing = {}' 'Colours = [Red, Blue]' "Short = 'short'" \
        "'wide'" '3 = {10, 20, 30}' '4 = 3'; do
        expect_in said "$text"
    done
}

test_gdb_prints_the_stack_and_variables_unoptimised() {
    check_variables -O0
}

test_gdb_prints_the_stack_and_variables_optimised() {
    check_variables -O2
}

test_gdb_prints_the_stack_and_variables_on_i386() {
    check_variables --target=i386
}

test_gdb_prints_the_stack_and_variables_under_qemu() {
    for target in aarch64 arm32 riscv32; do
        check_variables "--target=$target"
        rm -f "$scratch/gdb"
    done
}

test_gdb_sees_what_the_source_can_name() {
    build_example -g
    debug 'break debugged.pas:35' 'break TCircle.Area' run continue 'print Sum' 'delete 1' continue 'print Self^.Radius' \
        'print TShape(Self)^'
    expect_in said '1 = 10'
    expect_in said '2 = 1.5'
    expect_in said '3 = {<TObject> = {}, Name = '
}

test_gdb_indexes_nested_arrays_sets_variables_and_stops_at_a_raise() {
    printf '%s\n' 'program Grids;' 'procedure Fill; var Grid: array of array of Word; Code: LongInt; Any: Variant;' \
        'begin SetLength(Grid, 2, 3); Grid[1, 2] := 7; Code := 1; Any := 300;' 'WriteLn(Code * 11); Flush(Output);' \
        'raise TObject.Create end; begin Fill end.' >debugged.pas
    pxx -Mobjfpc -g -O- debugged.pas
    debug 'break debugged.pas:4' 'break fpc_raiseexception' run 'print Grid[1][2]' 'print Any.VSmallInt' \
        'set variable Code := 9' continue up
    for text in '1 = 7' '2 = 300' 99 'in Fill () at debugged.pas:5'; do
        expect_in said "$text"
    done
}

test_gdb_debugs_a_library() {
    cp "$root"/tests/integration/support/library/* .
    pxx -g counter.pas
    cc -D_GNU_SOURCE -DLINKED host.c -lm -L. -lcounter "-Wl,-rpath,$PWD" -o debugged
    debug 'set breakpoint pending on' 'break weigh' run backtrace 'print Greeting'
    expect_in said 'weigh (Choice=1, Weight=3) at counter.pas'
    expect_in said 'in main ()'
    expect_in said "'hello!!'"
}

test_gdb_breaks_at_a_line_and_steps() {
    build_example -g
    debug 'break debugged.pas:48' run continue 'print Index' step next 'print Item' finish
    expect_in said '1 = 1'
    expect_in said 'Inc(Sum, Item);'
    expect_in said '2 = 20'
}

test_an_unhandled_exception_names_its_lines() {
    build_example -gl
    ./debugged fail 2>said && fail "it did not raise"
    expect_in said 'TCircle.Area,  line 22 of debugged.pas'
    expect_in said 'debugged.Total,  line 49 of debugged.pas'
}

test_a_fault_and_a_failed_check_name_their_lines() {
    printf '%s\n' 'var P: PByte; B: Byte;' 'begin' 'if ParamCount = 0 then' 'P^ := 1;' 'B := ParamCount + 255;' 'end.' >main.pas
    pxx -gl -Cr main.pas -o main
    ./main >said 2>&1 && fail "it did not fault"
    expect_in said 'line 4 of main.pas'
    ./main more >said 2>&1 && fail "it passed the check"
    expect_in said 'line 5 of main.pas'
    expect_not_in said 'pxx_range_error'
}

test_lines_follow_a_routine_that_moves() {
    build_example -gl
    sed -i 1G debugged.pas
    pxx -gl debugged.pas -o debugged
    ./debugged fail 2>said && fail "it did not raise"
    expect_in said 'line 23 of debugged.pas'
}

test_a_debug_build_does_not_depend_on_its_folder() {
    mkdir first second
    (cd first && build_example -g --no-cache)
    (cd second && build_example -g --no-cache -j1)
    cmp first/debugged second/debugged
}

run_tests "$@"
