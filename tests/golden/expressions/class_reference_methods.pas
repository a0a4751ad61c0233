{ The address of a method through a class reference is that of the override in the class that it holds. }
{$mode objfpc}
type
  TShape = class
    function Area(Scale: Integer): Integer; virtual;
  end;

  TSquare = class(TShape)
    function Area(Scale: Integer): Integer; override;
  end;

function TShape.Area(Scale: Integer): Integer;
begin
  Result := 0;
end;

function TSquare.Area(Scale: Integer): Integer;
begin
  Result := Scale * Scale;
end;

var
  Kind: class of TShape;
begin
  Kind := TSquare;
  WriteLn(TMethod(@Kind.Area).Code = Pointer(@TSquare.Area), ' ', TMethod(@Kind.Area).Code = Pointer(@TShape.Area));
end.
