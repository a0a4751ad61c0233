#!/usr/bin/env bash
# Sources as people save them. Each form gives the bytes that the clean tree gives, here and on the daemon.
# shellcheck source=tests/integration/support/common.sh
# shellcheck disable=SC2016 # {$I} is Pascal
source "$(dirname "$0")/support/common.sh"

write_clean_tree() {
    put main.pas <<'PASCAL'
program Main;
// A comment that only the end of its line ends.
uses Shapes;
{$I parts/twice.inc}
begin
  WriteLn(Twice(Sides), ' in line ', {$I %LINE%});
end.
PASCAL
    put parts/twice.inc <<<$'function Twice(N: LongInt): LongInt; // doubles\nbegin Twice := 2 * N end;'
    put lib/shapes.pas <<<$'unit Shapes; // comment\ninterface\nconst Sides = 4;\nimplementation\nend.'
    sources=(main.pas parts/twice.inc lib/shapes.pas)
    pxx -Xs -Fulib main.pas -o "$scratch/clean"
    expect_equal "$("$scratch/clean")" "8 in line 6"
    start_daemon --workers 1
}

# expect_the_same_program [ARGUMENTS]
expect_the_same_program() {
    (($#)) || set -- -Fulib main.pas
    pxx -Xs "$@" -o "$scratch/here"
    cmp "$scratch/clean" "$scratch/here"
    remote -Xs "$@" -o "$scratch/there"
    cmp "$scratch/clean" "$scratch/there"
}

test_line_ends() {
    write_clean_tree
    sed -i 's/$/\r/' "${sources[@]}"
    expect_the_same_program
    sed -i -z 's/\n//g' "${sources[@]}"
    expect_the_same_program
}

# As in FPC, it also says that the literals are in UTF-8.
test_a_byte_order_mark() {
    write_clean_tree
    pxx -Xs -Fcutf8 -Fulib main.pas -o "$scratch/clean"
    sed -i '1s/^/\xef\xbb\xbf/' "${sources[@]}"
    expect_the_same_program
}

test_a_legacy_code_page() {
    write_clean_tree
    LC_ALL=C sed -i 's,//,// caf\xe9 \x85\xff,' "${sources[@]}"
    expect_the_same_program
    LC_ALL=C sed -i "s/' in line '/'\xe9'/" main.pas
    remote -Fulib main.pas
    expect_equal "$(./main)" $'8\xe96'
}

test_control_z() {
    write_clean_tree
    printf '\32' | tee -a "${sources[@]}" >/dev/null
    expect_the_same_program
}

test_backslashes_and_named_files() {
    write_clean_tree
    sed -i 's,parts/,.\\parts\\,' main.pas
    expect_the_same_program '-Fu.\lib\.' main.pas
    sed -i "s/uses Shapes/& in 'lib\\\\Shapes.pas'/" main.pas
    expect_the_same_program main.pas
}

test_extensions() {
    write_clean_tree
    mv lib/shapes.pas lib/shapes.pp
    local extension
    for extension in pp lpr dpr; do
        mv main.* main.$extension
        expect_the_same_program -Fulib main.$extension
    done
}

test_spaces_and_accents_in_folders() {
    write_clean_tree
    local top=$'mes données/d\xe9j\xe0 100%'
    mkdir -p "$top"
    mv main.pas parts "$top"
    mv lib "$top/ma bibliothèque"
    expect_the_same_program "-Fu$top/ma bibliothèque" "$top/main.pas"
    cd "$top" || exit
    expect_the_same_program "-Fu$PWD/ma bibliothèque" main.pas
}

test_symbolic_links() {
    write_clean_tree
    mkdir real
    mv lib parts/twice.inc main.pas real
    ln -s real/lib real/main.pas .
    ln -s ../real/twice.inc parts
    expect_the_same_program
    ln -s "$PWD" "$scratch/link"
    expect_the_same_program "-Fu$scratch/link/lib" "$scratch/link/main.pas"
}

test_letter_case() {
    write_clean_tree
    mv lib/shapes.pas lib/SHAPES.PAS
    mv parts/twice.inc parts/Twice.Inc
    mv lib LIB
    mv parts Parts
    mv main.pas Main.pas
    expect_the_same_program
}

expect_refusals() {
    expect_refusal "$1" pxx -Fulib main.pas
    expect_refusal "$1" remote -Fulib main.pas
}

test_files_that_differ_only_in_case_are_named() {
    write_clean_tree
    mv parts/twice.inc parts/Twice.inc
    cp parts/Twice.inc parts/TWICE.inc
    expect_refusals 'both "TWICE.inc" and "Twice.inc"'
}

test_utf16_is_named() {
    write_clean_tree
    cp lib/shapes.pas "$scratch/narrow"
    local encoding
    for encoding in UTF-16 UTF-16LE UTF-16BE; do
        iconv -t $encoding "$scratch/narrow" >lib/shapes.pas
        expect_refusals "UTF-16"
        expect_in "$scratch/said" lib/shapes.pas
    done
}

run_tests "$@"
