#!/usr/bin/env bash
# Lazarus projects: their paths, build modes and packages, and the ones that are refused.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

# A project in app/ that requires the package called $1.
write_lazarus_project() {
    mkdir -p app shapes/source
    cat >app/app.lpi <<XML
<CONFIG><ProjectOptions>
  <BuildModes>
    <Item Name="Default" Default="True"/>
    <Item Name="Loud"><CompilerOptions><Other><CustomOptions Value="-dLOUD"/></Other></CompilerOptions></Item>
  </BuildModes>
  <RequiredPackages>
    <Item><PackageName Value="$1"/><DefaultFilename Value="..\\shapes\\shapes.lpk"/></Item>
  </RequiredPackages>
  <Units><Unit><Filename Value="app.lpr"/></Unit></Units>
</ProjectOptions>
<CompilerOptions><Target><Filename Value="drawing"/></Target></CompilerOptions></CONFIG>
XML
    cat >shapes/shapes.lpk <<'XML'
<CONFIG><Package>
  <CompilerOptions><SearchPaths><OtherUnitFiles Value="source;$(PkgOutDir)"/></SearchPaths></CompilerOptions>
  <RequiredPkgs><Item><PackageName Value="FCL"/></Item></RequiredPkgs>
</Package></CONFIG>
XML
    echo 'unit Square; interface const Sides = 4; implementation end.' >shapes/source/square.pas
    cat >app/app.lpr <<'PASCAL'
uses Square; begin WriteLn(Sides, ' ', SizeOf(Integer) {$ifdef LOUD}, '!' {$endif}) end.
PASCAL
}

test_a_project_builds_with_its_package() {
    write_lazarus_project Shapes
    pxx app/app.lpi
    expect_equal "$(app/drawing)" "4 4"
    pxx app/app.lpi --build-mode=loud -o loud
    expect_equal "$(./loud)" "4 4!"
}

test_a_project_builds_on_the_daemon() {
    write_lazarus_project Shapes
    start_daemon --workers 1
    remote app/app.lpi --root=.
    expect_equal "$(app/drawing)" "4 4"
}

test_what_cannot_be_built_is_named() {
    write_lazarus_project LCL
    pxx app/app.lpi 2>"$scratch/said" || true
    expect_in "$scratch/said" "needs the LCL"
    pxx app/app.lpi --build-mode=Quiet 2>"$scratch/said" || true
    expect_in "$scratch/said" "no build mode called Quiet"
    echo '<CONFIG>' >app/app.lpi
    pxx app/app.lpi 2>"$scratch/said" || true
    expect_in "$scratch/said" "cannot read app/app.lpi: no element found in line 2"
}

run_tests "$@"
