#!/usr/bin/env bash
# Lazarus projects: their paths, build modes and packages, and the ones that are refused.
# shellcheck source=tests/integration/support/common.sh
# shellcheck disable=SC2016 # $(Name) is a macro of Lazarus
source "$(dirname "$0")/support/common.sh"

# requirement NAME [FILE]
requirement() {
    echo "<Item><PackageName Value=\"$1\"/>${2:+<DefaultFilename Value=\"$2\"/>}</Item>"
}

# write_lpi REQUIREMENTS [COMPILER OPTIONS] [MORE BUILD MODES]
write_lpi() {
    put app/app.lpi <<XML
<CONFIG><ProjectOptions>
  <BuildModes><Item Name="Default" Default="True"/>${3:-}</BuildModes>
  <RequiredPackages>$1</RequiredPackages>
  <Units><Unit><Filename Value="app.lpr"/></Unit></Units>
</ProjectOptions><CompilerOptions><Version Value="11"/>${2:-}</CompilerOptions></CONFIG>
XML
}

# write_lpk FILE [CONTENTS]
write_lpk() {
    put "$1" <<<"<CONFIG><Package>${2:-}</Package></CONFIG>"
}

# A unit whose function of the same name, with `Says` in front, gives the size of its strings and its symbols.
write_witness() {
    local name symbol symbols=
    name=$(basename "${1%.*}")
    for symbol in APP SHAPES BASE USES_SHAPES USES_BASE MATRIX; do
        symbols+="{\$ifdef $symbol} + ' $symbol' {\$endif}"
    done
    put "$1" <<<"unit $name; interface function Says$name: ShortString; implementation function Says$name: ShortString;
        begin Str(SizeOf(string), Says$name); Says$name := Says$name {\$ifopt R+} + 'R' {\$endif} $symbols end; end."
}

# The program requires Shapes, which requires Base.
write_three_parts() {
    write_lpi "$(requirement Shapes '..\shapes\shapes.lpk')$(requirement FCL)" \
        '<Target><Filename Value="bin\$(TargetCPU)\drawing"/></Target><Other><CustomOptions Value="-dAPP"/></Other>' \
        '<Item Name="Loud"><CompilerOptions><CodeGeneration><Checks><RangeChecks Value="True"/></Checks></CodeGeneration>
         </CompilerOptions></Item><SharedMatrixOptions><Item1 Targets="*,-Shapes" Modes="Loud" Value="-dMATRIX"/>
         </SharedMatrixOptions>'
    write_lpk shapes/shapes.lpk '<CompilerOptions>
        <SearchPaths><OtherUnitFiles Value="source;$(PkgOutDir)"/><IncludeFiles Value="parts"/></SearchPaths>
        <Parsing><SyntaxOptions><SyntaxMode Value="tp"/><UseAnsiStrings Value="False"/></SyntaxOptions></Parsing>
        <CodeGeneration><Checks><RangeChecks Value="True"/></Checks></CodeGeneration>
        <Other><CustomOptions Value="-dSHAPES"/></Other></CompilerOptions>
        <UsageOptions><CustomOptions Value="-dUSES_SHAPES"/></UsageOptions>
        <RequiredPkgs>'"$(requirement Base ../base/base.lpk)</RequiredPkgs>"
    write_lpk base/base.lpk '<CompilerOptions><Other><CustomOptions Value="-dBASE"/></Other></CompilerOptions>
        <UsageOptions><CustomOptions Value="-dUSES_BASE"/></UsageOptions>'
    write_witness app/own.pas
    write_witness base/floor.pas
    write_witness shapes/parts/square.inc
    sed -i 's/Sayssquare := Sayssquare/Sayssquare := Text/; s/begin Str(SizeOf(string), Sayssquare)/var Text: string; begin Str(SizeOf(string), Text)/' shapes/parts/square.inc
    put shapes/source/square.pas <<<'{$I square.inc}'
    put app/app.lpr <<<"uses Own, Square, Floor; begin WriteLn(SaysOwn, ', ', SaysSquare, ', ', SaysFloor) end."
}

three_parts_say="8 APP USES_SHAPES USES_BASE, 256R SHAPES USES_BASE, 8 BASE"

test_each_package_has_its_own_options() {
    write_three_parts
    pxx app/app.lpi
    expect_equal "$(app/bin/x86_64/drawing)" "$three_parts_say"
    pxx app/app.lpi --build-mode=loud -dAPP -o loud
    expect_equal "$(./loud)" "8R APP USES_SHAPES USES_BASE MATRIX, 256R SHAPES USES_BASE, 8 BASE MATRIX"
    sed -i s/-dBASE/-dAPP/ base/base.lpk
    pxx app/app.lpi -FE. --explain 2>said
    expect_equal "$(./drawing)" "${three_parts_say%BASE}APP"
    expect_not_in said "compiled square"
}

test_a_project_builds_on_the_daemon() {
    write_three_parts
    start_daemon --workers 1
    pxx app/app.lpi -o here
    remote app/app.lpi -o there
    cmp here there
    remote "$PWD/app/app.lpi" -o there
    expect_equal "$(./there)" "$three_parts_say"
}

test_a_package_in_the_projects_folder_has_the_units_that_it_lists() {
    write_lpi "$(requirement Base)"
    write_lpk app/base.lpk '<CompilerOptions><Other><CustomOptions Value="-dBASE"/></Other></CompilerOptions>
        <Files><Item><Filename Value="Floor.pas"/></Item></Files>'
    write_witness app/own.pas
    write_witness app/floor.pas
    put app/app.lpr <<<"uses Own, Floor; begin WriteLn(SaysOwn, ', ', SaysFloor) end."
    pxx app/app.lpi
    expect_equal "$(app/app)" "8, 8 BASE"
}

# package_in FOLDER NUMBER
package_in() {
    write_lpk "$1/Tools.lpk"
    put "$1/tool.pas" <<<"unit Tool; interface const N = $2; implementation end."
}

expect_tool() {
    HOME=$scratch/home pxx app/app.lpi "--lazarus=$scratch/lazarus" "${@:2}"
    expect_equal "$(app/app)" "$1"
}

test_where_packages_are_found() {
    write_lpi "$(requirement Tools 'C:\Users\me\tools.lpk')"
    put app/app.lpr <<<"uses Tool; begin WriteLn(N) end."
    mkdir .git
    expect_refusal "cannot find the package Tools, which app/app.lpi requires" pxx app/app.lpi --lazarus=
    package_in vendor/tools 1
    expect_tool 1
    package_in other 2
    expect_refusal "is both $PWD/other/Tools.lpk and $PWD/vendor/tools/Tools.lpk" pxx app/app.lpi --lazarus=
    expect_tool 2 other/Tools.lpk
    package_in "$scratch/lazarus/components/tools" 3
    put "$scratch/lazarus/packager/globallinks/tools-1.lpl" <<<'$(LazarusDir)/components/tools/tools.lpk'
    expect_tool 3
    put "$scratch/home/.lazarus/packagefiles.xml" <<<"<CONFIG><UserPkgLinks><Item1><Name Value=\"Tools\"/>
        <Filename Value=\"$PWD/other/Tools.lpk\"/></Item1></UserPkgLinks></CONFIG>"
    expect_tool 2
}

test_conditionals_macros_and_files_of_flags() {
    write_lpi "" '<SearchPaths><UnitOutputDirectory Value="lib\$(BuildMode)"/><IncludeFiles Value="$(Kind);$(Nothing)\"/></SearchPaths>
        <Conditionals Value="// which system
            if (TargetOS = &apos;win64&apos;) or undefined(SrcOS) then UnitPath := &apos;windows&apos;
            else begin UnitPath += &apos;;&apos; + SrcOS; Kind := &apos;plain&apos; end;
            if FPC_FULLVERSION &gt;= 4000 then CustomOptions := &apos;-dNEW&apos;;"/>
        <Other><ConfigFile><CustomConfigFile Value="True"/><ConfigFilePath Value="config\more.cfg"/></ConfigFile>
        <CustomOptions Value="&quot;-Fu$(ProjPath)far away&quot;"/></Other>'
    put app/config/more.cfg <<<"-Funear"
    local unit
    for unit in windows/a unix/a "far away/b" near/c; do
        put "app/$unit.pas" <<<"unit ${unit#*/}; interface const N = '${unit%/*}'; implementation end."
    done
    put app/plain/part.inc <<<"'part'"
    put app/app.lpr <<<'uses A, B, C; begin WriteLn(A.N, B.N, C.N, {$I part} {$ifdef NEW}, 1 {$endif}) end.'
    pxx app/app.lpi
    expect_equal "$(app/lib/Default/app)" "unixfar awaynearpart1"
    write_lpi "" '<Conditionals Value="if A B"/>'
    expect_refusal 'app/app.lpi: its conditionals have a syntax error, near "B"' pxx app/app.lpi
}

test_the_old_format() {
    put old.lpi <<'XML'
<?xml version="1.0"?>
<CONFIG><ProjectOptions><PathDelim Value="\"/><Version Value="5"/><General><MainUnit Value="1"/></General>
  <Units Count="2"><Unit0><Filename Value="other.pas"/></Unit0><Unit1><Filename Value="src\Old.dpr"/></Unit1></Units>
</ProjectOptions><CompilerOptions><Version Value="5"/>
  <Parsing><SyntaxOptions><TPCompatible Value="True"/></SyntaxOptions></Parsing></CompilerOptions></CONFIG>
XML
    put src/old.dpr <<<"begin WriteLn(SizeOf(string), ' ', SizeOf(Integer)) end."
    pxx old.lpi -o old
    expect_equal "$(./old)" "256 2"
}

test_what_cannot_be_built_is_named() {
    put app/app.lpr <<<"begin end."
    write_lpi "$(requirement Forms)"
    write_lpk app/Forms.lpk "<RequiredPkgs>$(requirement LCL)</RequiredPkgs>"
    expect_refusal "app/app.lpi needs the LCL for the package Forms" pxx app/app.lpi
    expect_refusal "no build mode called Quiet; it has Default" pxx app/app.lpi --build-mode=Quiet
    write_lpi "" '<CodeGeneration><TargetOS Value="win64"/></CodeGeneration>'
    expect_refusal "is for win64, and pxx builds for Linux only" pxx app/app.lpi
    pxx app/app.lpi -Tlinux
    write_lpi "" '<Other><CustomOptions Value="-pg"/></Other>'
    expect_refusal "app/app.lpi: Unknown or unsupported option -pg" pxx app/app.lpi
    put app/app.lpr <<<"uses Forms; begin end."
    expect_refusal "It is a unit of the LCL" pxx app/app.lpr
    echo '<CONFIG>' >app/app.lpi
    expect_refusal "cannot read app/app.lpi: no element found in line 2" pxx app/app.lpi
}

run_tests "$@"
