{ FPC's own bindings, against the system's libraries. }
program Bindings;
{$mode objfpc}{$H+}
uses
  CTypes, SQLite3, ZLib;

function PrintRow(User: Pointer; Count: cint; Values, Names: PPChar): cint; cdecl;
begin
  WriteLn(Values[0], ' ', Values[1]);
  Result := 0;
end;

var
  Database: psqlite3;
  Plain, Squeezed, Back: string;
  SqueezedSize, BackSize: uLongf;

begin
  sqlite3_open(':memory:', @Database);
  sqlite3_exec(Database, 'create table t(n, w); insert into t values (2, ''two''), (1, ''one''); '
    + 'select * from t order by n', @PrintRow, nil, nil);
  sqlite3_close(Database);

  Plain := StringOfChar('z', 5000);
  SqueezedSize := 5100;
  BackSize := 5000;
  SetLength(Squeezed, SqueezedSize);
  SetLength(Back, BackSize);
  compress(PBytef(Squeezed), @SqueezedSize, PBytef(Plain), Length(Plain));
  uncompress(PBytef(Back), @BackSize, PBytef(Squeezed), SqueezedSize);
  WriteLn(SqueezedSize < 100, ' ', Back = Plain, ' ', HexStr(crc32(0, PBytef(PChar('123456789')), 9), 8));
end.
