{ Under FPC this unit converts strings with the C library. Here it is FpWideString together with
  every single-byte code page. }
unit CWString;

interface

procedure SetCWideStringManager;

implementation

uses
  CpAll, FpWideString;

procedure SetCWideStringManager;
begin
  SetPascalWideStringManager;
end;

end.
