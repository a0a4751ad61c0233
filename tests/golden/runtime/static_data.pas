program static_data;
{$mode objfpc}{$H+}
type
  TEntry = record Name: string; Short: string[4]; Text: PChar; Wide: UnicodeString; Scale: Extended; end;
  TCounter = function: Integer;
  TGrid = array of array of Integer;
  TThing = class end;

resourcestring Greeting = 'hello';

function Next: Integer;
const Calls: Integer = 10;
var Fresh: array[0..1] of string = ('a', 'b');
begin
  Inc(Calls);
  Fresh[0] := Fresh[0] + 'x';
  Result := Calls * 10 + Length(Fresh[0]);
end;

var
  Numbers: array[5..7] of Word = (50, 60, 70);
  Overlay: Word absolute Numbers;
threadvar
  PerThread: Integer;
const
  Entries: array[Boolean] of TEntry = (
    (Name: 'first'; Short: 'ab'; Text: 'text'; Wide: 'wide'; Scale: 1.25),
    (Name: Greeting; Short: ''; Text: nil; Wide: ''; Scale: -2));
  Second: ^Word = @Numbers[6];
  Counter: TCounter = @Next;
  Kind: TClass = TThing;
  Grid: TGrid = ((1, 2), (), (3));
  Letters: array[0..5] of Char = 'abc';
  Id: TGuid = '{00000001-0002-0003-0405-060708090A0B}';
begin
  with Entries[False] do WriteLn(Name, ' ', Short, ' ', Text, ' ', Wide, ' ', Scale:0:2, ' ', StringRefCount(Name));
  WriteLn(Entries[True].Name, ' ', Greeting, ' ', Second^, ' ', Overlay, ' ', Kind.ClassName);
  WriteLn(Counter(), ' ', Counter());
  WriteLn(Length(Grid), Length(Grid[1]), Grid[2][0], ' ', string(Letters), ' ', Id.D2, Id.D4[7]);
  Inc(PerThread, 3);
  WriteLn(PerThread);
end.
