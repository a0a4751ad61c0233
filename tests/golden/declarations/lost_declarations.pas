{$mode delphi}
type
  TLife = object
    destructor Done; static;
  end;

destructor TLife.Done;
begin
end;

type
  TNothing<T> = ;

begin
end.
