#!/usr/bin/env bash
# Resource files: they link, they are inputs of the cache, and a file of another kind is refused.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

# The empty first entry, then raw data called NOTE that holds the five characters $2.
write_resource() {
    {
        printf '\0\0\0\0\x20\0\0\0\xff\xff\0\0\xff\xff\0\0'
        head -c 16 /dev/zero
        printf '\5\0\0\0\x28\0\0\0\xff\xff\x0a\0N\0O\0T\0E\0\0\0\0\0'
        head -c 16 /dev/zero
        printf '%s\0\0\0' "$2"
    } >"$1"
}

write_reader() {
    cat >main.pas <<'PASCAL'
{$mode objfpc}{$H+}{$R *.res}
uses Classes;
var Lines: TStringList; Stream: TStream;
begin
  Lines := TStringList.Create;
  Stream := TResourceStream.Create(HInstance, 'note', RT_RCDATA);
  Lines.LoadFromStream(Stream);
  WriteLn(Lines[0], ' ', FindResource(HInstance, 'other', RT_RCDATA));
end.
PASCAL
}

test_a_changed_resource_is_linked_again() {
    write_reader
    for text in first later; do
        write_resource main.res "$text"
        pxx main.pas -o main
        ./main >"$scratch/said"
        expect_in "$scratch/said" "$text 0"
    done
}

test_a_resource_is_sent_to_the_daemon() {
    write_reader
    write_resource main.res there
    start_daemon --workers 1
    remote main.pas -o main
    expect_equal "$(./main)" "there 0"
}

test_a_missing_or_damaged_file_is_named() {
    write_reader
    pxx main.pas -o main 2>"$scratch/said" || true
    expect_in "$scratch/said" 'Cannot open resource file "main.res"'
    write_resource whole.res first
    head -c 70 whole.res >main.res
    pxx main.pas -o main 2>"$scratch/said" || true
    expect_in "$scratch/said" '"main.res" is not a compiled resource file'
}

run_tests "$@"
