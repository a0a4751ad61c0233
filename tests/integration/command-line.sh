#!/usr/bin/env bash
# pxx as a user meets it: flags, the search for sources, messages and output files.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

test_help_version_and_information() {
    pxx --help | grep -q -- --remote
    [[ $(pxx --version) =~ ^pxx\ [0-9.]+\+[0-9a-f]{12}$ ]]
    expect_equal "$(pxx -iV) $(pxx -iTOTP)" "3.2.2 linux x86_64"
    expect_equal "$(pxx --list-targets | xargs)" "x86_64 i386 aarch64 arm32 riscv32 xtensa esp32c3 esp32s3"
    expect_refusal "no source file" pxx
}

test_flags_that_cannot_be_honoured_are_named() {
    write_project
    expect_refusal "-Twin64: pxx builds for Linux only" pxx -Twin64 main.pas
    expect_refusal "option -Zq" pxx -Zq main.pas
    expect_refusal 'Unknown target "vax"' pxx --target=vax main.pas
    expect_refusal "-j needs" pxx -j0 main.pas
    expect_refusal 'Cannot open file "absent.pas"' pxx absent.pas
    prints 1 -B -l -viwn -XX -Xs -CX -O3 -OoREGVAR -FUunits -Tlinux -Px86_64 main.pas
}

test_output_is_named_as_fpc_names_it() {
    put src/tool.lpr <<<"begin end."
    mkdir bin
    pxx src/tool.lpr
    test -x src/tool
    pxx -FEbin src/tool.lpr
    test -x bin/tool
    pxx -FEbin -oother src/tool.lpr
    test -x bin/other
    expect_refusal "would overwrite the source" pxx src/tool.lpr -o src/tool.lpr
    expect_refusal "cannot write absent/tool" pxx src/tool.lpr -o absent/tool
}

test_a_refusal_shows_the_line_and_keeps_the_old_output() {
    write_project
    pxx main.pas
    printf 'begin\r\n\tWriteLn(Nowhere)\r\nend.\r\n' >main.pas
    expect_refusal "main.pas(2,10) Error:" pxx main.pas
    expect_equal "$(sed -n 2,3p "$scratch/said")" $'  \tWriteLn(Nowhere)\n  \t        ^'
    expect_equal "$(./main)" 1
}

test_messages_have_real_paths() {
    put lib/broken.pas <<<"unit Broken; interface uses Absent; implementation end."
    put main.pas <<<"uses Broken; begin end."
    expect_refusal "$PWD/lib/broken.pas(1,29) Fatal: Can't find unit Absent used by Broken" pxx "-Fu$PWD/lib" main.pas
    grep -qx "    $PWD/lib" "$scratch/said"
}

test_diagnostics_as_json_and_sarif() {
    put "a b.pas" <<<"begin Nowhere end."
    pxx --diagnostics=json "a b.pas" >out.json || true
    expect_json out.json '.[0] | "\(.severity) \(.file) \(.line) \(.column)"' "error a b.pas 1 7"
    pxx --diagnostics=sarif "a b.pas" >out.sarif || true
    expect_json out.sarif '.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri' "a%20b.pas"
}

test_colour_only_on_a_terminal() {
    put main.pas <<<"begin Nowhere end."
    TERM=xterm NO_COLOR='' script -qc "pxx main.pas" coloured >/dev/null
    expect_in coloured $'\33[1;31mError:'
    TERM=xterm NO_COLOR=1 script -qc "pxx main.pas" plain >/dev/null
    expect_in plain " Error: "
    TERM=xterm expect_refusal " Error: " pxx main.pas
}

test_verbosity_chooses_the_messages() {
    put main.pas <<<"{\$warning careful}"$'\n'"{\$note by the way} begin end."
    pxx main.pas 2>said
    expect_in said careful
    expect_not_in said "by the way"
    pxx -vnw- main.pas 2>said
    expect_not_in said careful
    expect_in said "by the way"
}

test_order_of_the_search_for_units() {
    put src/main.pas <<<"uses U; begin WriteLn(N) end."
    local place number=0
    for place in second/u.pas first/u.pas first/u.pp src/u.pas u.pas; do
        unit_with $place $((++number))
        prints $number -Fufirst -Fusecond src/main.pas
    done
}

test_wildcards_macros_and_named_files() {
    unit_with libs/one/src/a.pas 1
    unit_with units/x86_64-linux/b.pas 2
    unit_with "far away/c.pas" 3
    unit_with directed/d.pas 4
    put main.pas <<<"{\$unitpath directed} uses A, B, C in 'far away\\c.pas', D; begin WriteLn(A.N, B.N, C.N, D.N) end."
    prints 1234 '-Fulibs/*/src' "-Fu$PWD/units/\$fpctarget" main.pas
}

test_letter_case() {
    unit_with Lib/MyUnit.PAS 1
    put Inc/Part.INC <<<"const M = 2;"
    put main.pas <<<"uses myunit; {\$I inc\\part} begin WriteLn(N, M) end."
    prints 12 -Fulib main.pas
    unit_with Lib/MYUNIT.pas 3
    expect_refusal 'both "MYUNIT.pas" and "MyUnit.PAS"' pxx -Fulib main.pas
    unit_with Lib/myunit.pas 4
    prints 42 -Fulib main.pas
}

test_errors_of_the_unit_graph() {
    put main.pas <<<"uses A; begin end."
    put a.pas <<<"unit A; interface uses B; implementation end."
    put b.pas <<<"unit B; interface uses A; implementation end."
    expect_refusal "b.pas(1,24) Fatal: Circular unit reference between B and A" pxx main.pas
    put b.pas <<<"unit Other; interface implementation end."
    expect_refusal "Illegal unit name: Other (expecting B)" pxx main.pas
    put b.pas <<<"program B; begin end."
    expect_refusal '"b.pas" is not a unit' pxx main.pas
}

test_configuration_gives_defaults() {
    unit_with from_file/u.pas 1
    unit_with from_flag/u.pas 2
    put main.pas <<<"uses U; begin WriteLn(N, {\$ifdef EXTRA} 'x' {\$else} '-' {\$endif}) end."
    printf '# a comment\r\n-Fufrom_file\r\n#IFDEF MORE\r\n-dEXTRA\r\n#ELSE\r\n-O1\r\n#ENDIF\r\n' >fpc.cfg
    prints 1- main.pas
    prints 2x -dMORE -Fufrom_flag main.pas
    expect_refusal "Can't find unit U" pxx -n main.pas
    put more.cfg <<<$'-O1\n-Zq'
    expect_refusal "more.cfg(2): Unknown or unsupported option -Zq" pxx @more.cfg main.pas
}

test_packages_are_found_and_keep_their_own_flags() {
    put "$scratch/packages/tools/src/tool.pp" <<<"unit Tool; interface {\$warning hidden} {\$I tool.inc} implementation end."
    put "$scratch/packages/tools/src/unix/tool.inc" <<<"const N = {\$ifdef MINE} 1 {\$else} SizeOf(Integer) {\$endif};"
    put "$scratch/packages/tools/src/win/tool.pp" <<<"not for this system"
    put main.pas <<<"uses Tool; begin WriteLn(N) end."
    prints 2 "--packages=$scratch/packages" -dMINE -Mdelphi main.pas 2>said
    expect_not_in said hidden
    expect_refusal "fpc-source" pxx --packages= main.pas
}

test_the_commands_for_getting_started() {
    awk '/^```/ { is_code = /sh$/; next } is_code' "$root/docs/getting-started.md" >commands
    (cd "$root" && HOME=$scratch bash -e) <commands >said 2>&1
    expect_in said "pxx: compiled Words: the file lib/words.pas changed"
}

test_watch_builds_again_on_save() {
    write_project 1
    echo -O1 >pxx.cfg
    in_background pxx --watch --explain main.pas 2>said
    await grep -q watching said
    write_project 2
    await grep -q "compiled Base: the file base.pas changed" said
    await sh -c './main | grep -qx 2'
    await sh -c "[ \$(grep -c watching said) -ge 2 ]"
    echo -orenamed >pxx.cfg
    await test -x renamed
}

run_tests "$@"
