#!/usr/bin/env bash
# The local cache: what it reuses, and that no fault of it changes a result.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

local_build() {
    pxx --explain "--stats=$scratch/stats" main.pas "$@" 2>"$scratch/said"
}

test_each_level_of_reuse_is_explained() {
    write_project 1
    local_build -O0
    expect_stat units_compiled 3
    local_build -O0
    expect_stat outputs_cached 1
    write_project 2
    local_build -O0
    expect_stat units_compiled 1
    expect_stat routines_compiled 1
    expect_stat routines_reused 1
    expect_in "$scratch/said" "compiled Base: the file base.pas changed"
    sed -i 's/interface/interface const Added = 1;/' base.pas
    local_build -O0
    expect_stat units_cached 1
    expect_in "$scratch/said" "compiled Middle: the interface of Base changed"
    expect_clean_bytes main -O0
}

test_a_hint_moves_with_its_parameter() {
    put main.pas <<<"procedure P( A: Byte); begin end; begin P(1) end."
    pxx -vh main.pas 2>said
    put main.pas <<<"procedure P(A: Byte ); begin end; begin P(1) end."
    pxx -vh main.pas 2>said
    expect_in said "main.pas(1,13) Hint"
}

test_no_cache_touches_nothing() {
    write_project
    local_build --no-cache
    test ! -e "$PXX_CACHE_DIR"
}

test_a_remembered_digest_does_not_hide_an_edit() {
    write_project 1
    sleep 3.1 # younger files are not remembered
    local_build
    cp -p base.pas "$scratch/stamp"
    write_project 2
    touch -r "$scratch/stamp" base.pas
    local_build
    expect_equal "$(./main)" 2
}

test_many_at_once() {
    local number builds=()
    for number in {1..8}; do
        mkdir "$number"
        (cd "$number" && write_project "$number" && pxx main.pas 2>said && [[ $(./main) == "$number" && ! -s said ]]) &
        builds+=("$!")
    done
    for number in "${builds[@]}"; do wait "$number"; done
    pxx cache verify
}

expect_one_warning_and_a_right_build() {
    pxx main.pas 2>said
    expect_equal "$(grep -c 'pxx: warning: the cache' said) $(wc -l <said) $(./main)" "1 1 1"
}

test_an_unusable_folder() {
    write_project
    touch "$scratch/client"
    expect_one_warning_and_a_right_build
}

test_damage_heals() {
    write_project
    local_build
    sqlite3 "$PXX_CACHE_DIR/cache.db" "UPDATE entries SET sealed = substr(sealed, 1, length(sealed) - 1) || 'x'"
    expect_one_warning_and_a_right_build
    head -c 20000 /dev/urandom >"$PXX_CACHE_DIR/cache.db"
    expect_one_warning_and_a_right_build
    pxx main.pas "--stats=$scratch/stats" 2>said
    expect_stat outputs_cached 1
    test ! -s said
}

test_the_cache_commands() {
    write_project
    local_build
    pxx cache stats | grep -q '^entries  *[1-9]'
    sqlite3 "$PXX_CACHE_DIR/cache.db" "UPDATE entries SET sealed = x'00' WHERE id = 1"
    expect_refusal "damaged    1" pxx cache verify
    pxx cache verify
    PXX_CACHE_SIZE=1K pxx cache gc | grep -q '^entries  *0$'
    local_build
    expect_stat units_compiled 3
    pxx cache clear | grep -q '^entries  *0$'
}

test_the_spelling_that_is_read_first_does_not_choose_the_file() {
    put Twin.pas <<<"unit Twin; interface const Which = 'upper'; implementation end."
    put twin.pas <<<"unit Twin; interface const Which = 'lower'; implementation end."
    for spellings in "Twin twin" "twin Twin"; do
        put main.pas <<<"uses ${spellings% *}, Other; begin WriteLn(Which) end."
        put other.pas <<<"unit Other; interface uses ${spellings#* }; implementation end."
        pxx main.pas
        expect_equal "$(./main)" upper
    done
}

test_the_times_and_the_timeline_of_a_build() {
    write_project
    pxx --time --trace=trace.json main.pas 2>"$scratch/said"
    for phase in lookup interfaces pre-scan compile link write total; do
        expect_in "$scratch/said" "$phase"
    done
    expect_json trace.json '[.traceEvents[] | select(.cat == "compile" and .name == "Doubled") | .ph] | join(",")' X
    expect_json trace.json '[.traceEvents[] | select(.cat == "interface" and .name == "Base")] | length' 1
    expect_refusal "cannot write missing/trace.json" pxx --trace=missing/trace.json main.pas
}

run_tests "$@"
