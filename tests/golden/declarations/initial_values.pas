{ Typed constants and initialised variables of every kind. }
program initial_values;
{$mode objfpc}{$H+}
type
  TColour = (red, green = 5, blue);
  PNode = ^TNode;
  TNode = record Name: PChar; Next: PNode; end;
  TShape = record case Round: Boolean of False: (Width, Height: Byte); True: (Radius: Word); end;
  TAction = function(n: Integer): Integer;
  TThing = class end;

function Twice(n: Integer): Integer;
begin
  Result := 2 * n;
end;

resourcestring
  Greeting = 'hello';

var
  Numbers: array[1..3] of Integer = (10, 20, 30);
const
  Last: TNode = (Name: 'last'; Next: @Last);
  First: TNode = (Name: 'first'; Next: @Last);
  Grid: array[Boolean, 0..1] of string[3] = (('a', 'bb'), ('ccc', ''));
  Letters: array[0..4] of Char = 'abc';
  Circle: TShape = (Round: True; Radius: 513);
  Second: PInteger = @Numbers[2];
  Action: TAction = @Twice;
  Kind: TClass = TThing;
  Guid: TGuid = '{00112233-4455-6677-8899-AABBCCDDEEFF}';
  Rows: array of array of Integer = ((1, 2), (), (3));
  Colours: set of TColour = [red, blue];
  Messages: array[0..1] of string = (Greeting, 'bye');
var
  Bytes: array[0..3] of Byte absolute Numbers;
begin
  WriteLn(First.Name, ' ', First.Next^.Next^.Name, ' ', Grid[True, 0], Grid[False, 1], ' ', Letters[2], Ord(Letters[3]));
  WriteLn(Circle.Width, ' ', Circle.Height, ' ', Second^, ' ', Action(4), ' ', Kind.ClassName);
  WriteLn(HexStr(Guid.D1, 8), ' ', HexStr(Guid.D3, 4), ' ', Guid.D4[7]);
  WriteLn(Length(Rows), Length(Rows[1]), Rows[2, 0], ' ', blue in Colours, ' ', Ord(blue));
  WriteLn(Messages[0], ' ', Bytes[0]);
end.
