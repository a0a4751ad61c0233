#!/usr/bin/env bash
# Builds each shape of program at a tenth of its size and at its size, and prints how time and memory grow.
# An argument selects the shapes whose names contain it.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
pxx=$(realpath "${BUILD:-$root/build}")/pxx
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LC_ALL=C

# lines COUNT TEXT: the text for each number from 1, with @ for that number and # for the one before it.
lines() {
    awk -v count="$1" -v text="$2" 'BEGIN {
        for (i = 1; i <= count; i++) { line = text; gsub(/@/, i, line); gsub(/#/, i - 1, line); print line } }'
}

# Each shape writes a program to standard output.

# shellcheck disable=SC2016 # the directive is Pascal's
objfpc() { echo '{$mode objfpc}{$H+}'; }

write_units() {
    echo "unit U0; interface var V0: LongInt; implementation end." >u0.pas
    lines "$1" "$2" | awk '{ file = "u" NR ".pas"; print >file; close(file) }'
}

shape_units_in_a_chain() {
    write_units "$1" "unit U@; interface uses U#; var V@: LongInt; implementation begin V@ := V# + 1 end."
    echo "uses U$1; begin WriteLn(V$1) end."
}

shape_units_side_by_side() {
    write_units "$1" "unit U@; interface procedure P@; implementation procedure P@; begin WriteLn(@) end; end."
    echo "uses $(lines "$1" "U@,") U0; begin $(lines "$1" "P@;") end."
}

shape_routines() {
    echo "function F0(x: LongInt): LongInt; begin F0 := x end;"
    lines "$1" "function F@(x: LongInt): LongInt; begin if x > @ then F@ := F#(x - 1) + @ else F@ := x end;"
    echo "begin WriteLn(F$1(ParamCount)) end."
}

shape_statements() {
    echo "var t: array[0..255] of LongInt; procedure P(a, b: LongInt); var c: LongInt; begin c := 0;"
    lines $(($1 / 3)) "a := a * 3 + t[b and 255]; if a > @ then b := b + c else c := c xor a; t[c and 255] := @;"
    echo "WriteLn(a, b, c) end; begin P(ParamCount, 2) end."
}

shape_string_statements() {
    objfpc
    echo "uses SysUtils; procedure P(n: LongInt); var s: string; begin s := '';"
    lines "$1" "if n > @ then s := s + IntToStr(n + @) + ',';"
    echo "WriteLn(s) end; begin P(ParamCount) end."
}

shape_loops_and_handlers() {
    objfpc
    echo "var t: array[0..9] of LongInt; procedure P(n: LongInt); var i, s: LongInt; begin s := 0;"
    lines $(($1 / 4)) "try for i := 0 to n do s := s + t[i] div (n + @) except s := @ end;"
    echo "WriteLn(s) end; begin P(ParamCount) end."
}

shape_variables() {
    echo "procedure P(v0: LongInt); var $(lines "$1" "v@: LongInt;") begin"
    lines "$1" "if Odd(v#) then v@ := v# + @ else v@ := v# shr 1;"
    lines "$1" "WriteLn(v@);"
    echo "end; begin P(ParamCount) end."
}

shape_case_labels() {
    echo "var n, x: LongInt; begin n := ParamCount; x := 0; case n of"
    lines "$1" "@ * 7: begin x := n + @; WriteLn(x) end;"
    echo "end; WriteLn(x) end."
}

shape_generic_nesting() {
    objfpc
    echo "type generic TBox<T> = class Item: T; function Get: T; end; T0 = LongInt;"
    lines "$1" "T@ = specialize TBox<T#>;"
    echo "function TBox.Get: T; begin Result := Item end; begin WriteLn(T$1.Create.Get = nil) end."
}

shape_generics_in_a_chain() {
    objfpc
    echo "type generic G0<T> = class Item: T; end;"
    lines "$1" "generic G@<T> = class Inner: specialize G#<T>; end;"
    echo "begin WriteLn(specialize G$1<LongInt>.Create.Inner = nil) end."
}

shape_classes() {
    objfpc
    lines "$1" "type T@ = class F: string; procedure P; virtual; end; procedure T@.P; begin WriteLn(F, @) end;"
    echo "begin $(lines "$1" "T@.Create.P;") end."
}

# Prints the seconds and kilobytes of the quickest of three builds.
measure() (
    cd "$(mktemp -d -p "$scratch")"
    "shape_$1" "$2" >main.pas
    for _ in 1 2 3; do
        start=${EPOCHREALTIME/./}
        command time -f %M -o memory "$pxx" --no-cache -v0 main.pas >&2
        echo "$((${EPOCHREALTIME/./} - start)) $(<memory)"
    done | sort -n | head -n 1
)

while read -r shape size; do
    [[ $shape == *"${1:-}"* ]] || continue
    echo "$shape $size $(measure "$shape" $((size / 10))) $(measure "$shape" "$size")" | awk '{
        printf "%-20s %7d %8.0f ms %5d MB   time x%-5.1f memory x%.1f\n", $1, $2, $5 / 1000, $6 / 1024, $5 / $3, $6 / $4 }'
done <<SHAPES
units_in_a_chain 10000
units_side_by_side 10000
routines 200000
classes 20000
statements 30000
string_statements 30000
loops_and_handlers 30000
variables 10000
case_labels 10000
generic_nesting 2000
generics_in_a_chain 500
SHAPES
