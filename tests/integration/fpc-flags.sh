#!/usr/bin/env bash
# FPC's flags, files of flags and Makefiles, as projects really use them.
# shellcheck source=tests/integration/support/common.sh
# shellcheck disable=SC2016 # $NAME is for pxx or make
source "$(dirname "$0")/support/common.sh"

# both_print TEXT ARGUMENTS...: so does the program that is built here, and the daemon builds the same one.
both_print() {
    [[ -n ${url:-} ]] || start_daemon --workers 1
    prints "$@"
    remote "${@:2}" -o "$scratch/remote"
    cmp "$scratch/program" "$scratch/remote"
}

test_each_flag_of_fpc_is_accepted_or_named() {
    put main.pas <<<"begin WriteLn(1) end."
    prints 1 -a -al -Aelf -b -bl -B+ -C3 -CaSYSV -Ce -CfSSE64 -CFdefault -Cg -Ch2048 -CO -CpATHLON64 -CirotR -Cs9000 \
        -CPPACKRECORD=16 -CPPACKENUM=NORMAL -CTcld -CX -Dv1 -e. -fPIC -FCwindres -Fd -FD. -Ff. -Fl/absent -Fmcp850 -FM. \
        -Fo. -Frerrore.msg -FRfpcres -FUunits -FWw -Fww -g -glt -godwarfsets -gv -gw3 -l- -O- -O4 -Oaproc=16 -OoNOREGVAR \
        -OpCOREI -OWall -Owall -Os -Rintel -S2cghiew -SIcorba -Sv -Sx -Sy -TLinux -Un -Ur -vewnhibq -vm5024,6058 -V3.2.2 \
        -WG -X9 -Xc -Xd -Xe -Xg -Xi -XLD -XPx- -Xr. -XR. -Xs- -XS -Xt -XX main.pas
    local flag
    for flag in -Cb -CD -CaAIX -Ccoldfpccall -FLld.so -gm -pg -sh -Sfheap -Sk -Us -WX -Xm -XMstart; do
        expect_refusal "unsupported option $flag" pxx $flag main.pas
    done
    expect_refusal "-dNAME:=VALUE" pxx -dX=1 main.pas
    pxx -E main.pas
    pxx -s main.pas
    test ! -e main
    expect_equal "$(pxx -iVSPTPSOTO) $(pxx -PP) $(pxx -PB)" "3.2.2 x86_64 x86_64 linux linux x86_64 $build/pxx"
}

test_units_that_are_loaded_first() {
    put early.pas <<<"unit Early; interface const N = 7; implementation begin Write('early ') end."
    put late.pas <<<"unit Late; interface implementation begin Write('late ') end."
    put main.pas <<<"uses Late; begin WriteLn(N) end."
    both_print "early late 7" -FaEarly,SysUtils main.pas
    expect_refusal 'Identifier not found "N"' pxx main.pas
}

test_namespaces() {
    put Acme.Tools.pas <<<"unit Acme.Tools; interface var N: Byte = 1; implementation end."
    put other.pas <<<"unit Other; interface implementation uses Acme.Tools; begin Inc(N) end."
    put main.pas <<<"uses Tools, Other; begin WriteLn(Tools.N, Acme.Tools.N) end."
    both_print 22 '-FNNone;Acme' main.pas
    expect_refusal "Can't find unit Tools" pxx main.pas
    unit_with tools.pas 5
    put main.pas <<<"uses Tools, Other; begin WriteLn(N) end."
    both_print 5 -FNAcme main.pas
}

test_objects_are_found_on_their_path() {
    mkdir objects
    cc -c -x c - -o objects/seven.o <<<"int seven(void) { return 7; }"
    put main.pas <<<'{$L seven.o} function seven: LongInt; cdecl; external; begin WriteLn(seven) end.'
    both_print 7 -Foobjects main.pas
    both_print 7 "-Fl$PWD/objects" main.pas
}

test_a_unit_may_have_any_name() {
    put tool.pas <<<"unit Another; interface const N = 3; implementation end."
    put main.pas <<<"uses Tool; begin WriteLn(N) end."
    both_print 3 -Un main.pas
}

test_the_order_and_the_forms_of_search_paths() {
    local folder
    for folder in 1 2 3 "4:x"; do
        unit_with "$folder/u.pas" "${folder:0:1}"
    done
    put main.pas <<<"uses U; begin WriteLn(N) end."
    printf -- '-Fu1\n-Fu2;1\n' >two.cfg
    prints 2 @two.cfg main.pas
    prints 3 @two.cfg -Fu3 -Fu1 main.pas
    prints 1 -Fuabsent:1:2 main.pas
    both_print 4 '-Fu"4:x"' main.pas
    CHOSEN=2 both_print 2 '-Fu$CHOSEN$' main.pas
    HOME=$PWD prints 3 '-Fu~/3' main.pas
    printf '#IFDEF X\r-Fu1\r#ELSE\r-Fu2\r#ENDIF\r\32' >choice.cfg
    prints 1 @CHOICE.cfg -dX main.pas
    iconv -t UTF-16 two.cfg >wide.cfg
    expect_refusal "wide.cfg is in UTF-16" pxx @wide.cfg main.pas
}

test_forms_of_messages() {
    put main.pas <<<"var I: Byte; begin I := 300; Nowhere end."
    expect_refusal "$PWD/main.pas(1,25) Warning: (4110) " pxx -vbq main.pas
    expect_refusal "main.pas:1:30: error: Identifier" pxx -vr main.pas
    expect_equal "$(pxx -Feerrors main.pas 2>&1)" ""
    expect_in errors "main.pas(1,30) Error:"
}

test_warnings_answer_to_the_numbers_of_fpc() {
    put main.pas <<<"const Kept = 1 library; var S: string[1]; begin S := 'ab'; {\$modeswitch out} WriteLn(S, Kept) end."
    expect_refusal "(4043)" pxx -Sew -vq -Mobjfpc main.pas
    pxx -Sew -vm2010,4043,5065 -Mobjfpc main.pas
}

test_a_unit_without_its_source_is_named() {
    put units/closed.ppu <<<"PPU207"
    put main.pas <<<"uses Closed; begin end."
    expect_refusal 'There is only "units/closed.ppu"' pxx -Fuunits main.pas
    start_daemon --workers 1
    expect_refusal 'There is only "units/closed.ppu"' remote -Fuunits main.pas
}

test_a_makefile_for_fpc_with_dependencies() {
    write_project
    printf 'main: main.pas\n\t%s\n-include main.d\n' '$(FPC) -Mobjfpc -Sh -O2 -MD -o$@ $<' >Makefile
    echo -dX >pxx.cfg
    MAKEFLAGS='' make -s FPC=pxx
    MAKEFLAGS='' make -q
    if MAKEFLAGS='' make -q -W pxx.cfg; then fail "make missed the configuration"; fi
    touch -d '+1 minute' base.pas
    if MAKEFLAGS='' make -q; then fail "make missed the change"; fi
}

test_a_makefile_from_fpcmake() {
    write_project 6
    mkdir source
    mv base.pas source
    put Makefile.fpc <<<$'[target]\nprograms=main\nunits=middle\n[compiler]\noptions=-S2h\nunitdir=source'
    FPCDIR=$(echo /usr/share/fpcsrc/*) fpcmake -q
    MAKEFLAGS='' make -s FPC=pxx RELEASE=1 DEBUG=1 LINKSMART=1
    expect_equal "$(./main)" 6
    rm main
    start_daemon --workers 1
    MAKEFLAGS='' PXX_REMOTE=$url make -s FPC=pxx OPT=--no-fallback
    expect_equal "$(./main)" 6
}

run_tests "$@"
