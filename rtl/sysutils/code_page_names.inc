{ The names that protocols and documents give to Windows' numbered code pages. }

const
  { Spaces separate a page's names, of which the first is preferred. Of two pages with one name the first is meant. }
  NamedCodePages: array[0..99] of record
    Page: TSystemCodePage;
    Names: PChar;
  end = (
    (Page: 37; Names: 'ibm037 cp037'), (Page: 437; Names: 'ibm437 cp437 437'), (Page: 500; Names: 'IBM500 cp500'),
    (Page: 708; Names: 'asmo-708'), (Page: 720; Names: 'DOS-720'), (Page: 737; Names: 'ibm737'),
    (Page: 775; Names: 'ibm775'), (Page: 850; Names: 'ibm850 cp850'), (Page: 852; Names: 'ibm852 cp852'),
    (Page: 855; Names: 'IBM855 cp855'), (Page: 856; Names: 'cp856'), (Page: 857; Names: 'ibm857 cp857'),
    (Page: 858; Names: 'ibm00858 cp858'), (Page: 860; Names: 'IBM860 cp860'), (Page: 861; Names: 'ibm861 cp861'),
    (Page: 862; Names: 'DOS-862 ibm862 cp862'), (Page: 863; Names: 'IBM863 cp863'),
    (Page: 864; Names: 'IBM864 cp864'), (Page: 865; Names: 'IBM865 cp865'), (Page: 866; Names: 'cp866 ibm866'),
    (Page: 869; Names: 'ibm869 cp869'), (Page: 870; Names: 'IBM870 cp870'),
    (Page: 874; Names: 'windows-874 dos-874 tis-620 iso-8859-11'), (Page: 875; Names: 'cp875'),
    (Page: 932; Names: 'shift_jis shift-jis sjis x-sjis ms_kanji windows-31j'),
    (Page: 936; Names: 'gb2312 gbk chinese cn-gb'), (Page: 949; Names: 'ks_c_5601-1987 ksc5601 korean'),
    (Page: 950; Names: 'big5 big5-hkscs cn-big5'), (Page: 1026; Names: 'ibm1026 cp1026'),
    (Page: 1047; Names: 'ibm01047'), (Page: 1140; Names: 'ibm01140'), (Page: 1141; Names: 'IBM01141'),
    (Page: 1142; Names: 'IBM01142'), (Page: 1143; Names: 'IBM01143'), (Page: 1144; Names: 'IBM01144'),
    (Page: 1145; Names: 'ibm01145'), (Page: 1146; Names: 'ibm01146'), (Page: 1147; Names: 'ibm01147'),
    (Page: 1148; Names: 'IBM01148'), (Page: 1149; Names: 'IBM01149'),
    (Page: 1200; Names: 'utf-16 utf-16le unicode ucs-2 iso-10646-ucs-2'), (Page: 1201; Names: 'unicodefffe utf-16be'),
    (Page: 1250; Names: 'windows-1250 x-cp1250'), (Page: 1251; Names: 'windows-1251 x-cp1251'),
    (Page: 1252; Names: 'windows-1252 x-ansi'), (Page: 1253; Names: 'windows-1253'),
    (Page: 1254; Names: 'windows-1254'), (Page: 1255; Names: 'windows-1255'),
    (Page: 1256; Names: 'windows-1256 cp1256'), (Page: 1257; Names: 'windows-1257'),
    (Page: 1258; Names: 'windows-1258'), (Page: 1361; Names: 'Johab'), (Page: 3021; Names: 'MIK cp3021'),
    (Page: 10000; Names: 'macintosh'), (Page: 10001; Names: 'x-mac-japanese'),
    (Page: 10002; Names: 'x-mac-chinesetrad'), (Page: 10003; Names: 'x-mac-korean'),
    (Page: 10004; Names: 'x-mac-arabic'), (Page: 10005; Names: 'x-mac-hebrew'), (Page: 10006; Names: 'x-mac-greek'),
    (Page: 10007; Names: 'x-mac-cyrillic'), (Page: 10008; Names: 'x-mac-chinesesimp'),
    (Page: 10010; Names: 'x-mac-romanian'), (Page: 10017; Names: 'x-mac-ukrainian'),
    (Page: 10021; Names: 'x-mac-thai'), (Page: 10029; Names: 'x-mac-ce'), (Page: 10079; Names: 'x-mac-icelandic'),
    (Page: 10081; Names: 'x-mac-turkish'), (Page: 10082; Names: 'x-mac-croatian'), (Page: 12000; Names: 'utf-32'),
    (Page: 12001; Names: 'utf-32BE'), (Page: 20127; Names: 'us-ascii ascii us ansi_x3.4-1968 iso646-us ibm367 cp367'),
    (Page: 20866; Names: 'koi8-r koi8r koi8 koi'), (Page: 20932; Names: 'EUC-JP'),
    (Page: 21866; Names: 'koi8-u koi8-ru'),
    (Page: 28591; Names: 'iso-8859-1 iso_8859-1 iso8859-1 latin1 l1 ibm819 cp819'),
    (Page: 28592; Names: 'iso-8859-2 iso_8859-2 iso8859-2 latin2 l2'),
    (Page: 28593; Names: 'iso-8859-3 iso_8859-3 latin3 l3'), (Page: 28594; Names: 'iso-8859-4 iso_8859-4 latin4 l4'),
    (Page: 28595; Names: 'iso-8859-5 iso_8859-5 cyrillic'), (Page: 28596; Names: 'iso-8859-6 iso_8859-6 arabic'),
    (Page: 28597; Names: 'iso-8859-7 iso_8859-7 greek greek8'), (Page: 28598; Names: 'iso-8859-8 iso_8859-8 hebrew'),
    (Page: 28599; Names: 'iso-8859-9 iso_8859-9 latin5 l5'), (Page: 28600; Names: 'iso-8859-10'),
    (Page: 28601; Names: 'iso-8859-11'), (Page: 28603; Names: 'iso-8859-13'), (Page: 28604; Names: 'iso-8859-14'),
    (Page: 28605; Names: 'iso-8859-15 iso_8859-15 latin9 l9'), (Page: 28606; Names: 'iso-8859-16'),
    (Page: 38598; Names: 'iso-8859-8-i'), (Page: 50220; Names: 'iso-2022-jp'), (Page: 50225; Names: 'iso-2022-kr'),
    (Page: 51932; Names: 'euc-jp x-euc-jp x-euc'), (Page: 51936; Names: 'euc-cn x-euc-cn'),
    (Page: 51949; Names: 'euc-kr'), (Page: 52936; Names: 'hz-gb-2312'), (Page: 54936; Names: 'gb18030'),
    (Page: 65000; Names: 'utf-7 unicode-1-1-utf-7'), (Page: 65001; Names: 'utf-8 utf8 unicode-1-1-utf-8'));

function CodePageToCodePageName(CP: TSystemCodePage): AnsiString;
var
  Index: Integer;
begin
  Result := '';
  for Index := 0 to High(NamedCodePages) do
    if NamedCodePages[Index].Page = CP then
      Result := AnsiString(NamedCodePages[Index].Names) + ' ';
  Result := Copy(Result, 1, Pos(' ', Result) - 1);
end;

function CodePageNameToCodePage(const CPName: AnsiString): TSystemCodePage;
var
  Index: Integer;
  Wanted: AnsiString;
begin
  Wanted := ' ' + LowerCase(CPName) + ' ';
  if Pos(' ', CPName) = 0 then
    for Index := 0 to High(NamedCodePages) do
      if Pos(Wanted, ' ' + LowerCase(AnsiString(NamedCodePages[Index].Names)) + ' ') > 0 then
        Exit(NamedCodePages[Index].Page);
  Result := CP_NONE;
end;
