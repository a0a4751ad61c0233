{ Searching, words, padding and numerals, behind the names of FPC's StrUtils.

  Each topic has its declarations in interface/TOPIC.inc and its bodies in TOPIC.inc. }
unit StrUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}
{$inline on}{$macro on}

interface

uses
  SysUtils, Types;

{$define TextString := AnsiString}{$define TextChar := AnsiChar}
{$I interface/positions.inc}
{$define TextString := UnicodeString}{$define TextChar := WideChar}
{$I interface/positions.inc}
{$I interface/searching.inc}
{$I interface/words.inc}
{$I interface/numerals.inc}
{$I interface/soundex.inc}

implementation

uses
  Math;

{$define TextString := AnsiString}{$define TextChar := AnsiChar}{$define SameLetters := AnsiSameText}
{$I positions.inc}
{$define TextString := UnicodeString}{$define TextChar := WideChar}{$define SameLetters := UnicodeSameText}
{$I positions.inc}
{$I searching.inc}
{$I words.inc}
{$I numerals.inc}
{$I soundex.inc}

end.
