{ A unit of the library in counter.pas, with an `exports` clause of its own. }
unit Tally;
{$mode objfpc}{$H+}
interface

var
  Greeting: string;
  Total: LongInt; cvar;

implementation

function greeting_text: PChar; cdecl;
begin
  Result := PChar(Greeting);
end;

exports
  greeting_text;

initialization
  Greeting := 'hello' + StringOfChar('!', 2);
  Total := 100;
finalization
  WriteLn('finalised at ', Total);
end.
