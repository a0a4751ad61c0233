program exceptions;
{$mode objfpc}{$H+}
type
  EFirst = class
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
  end;
  ESecond = class(EFirst);

constructor EFirst.Create(const AName: string); begin Name := AName; end;
destructor EFirst.Destroy; begin Write('[', Name, ' freed] '); inherited; end;

function Leaves(How: Integer): Integer;
var I: Integer;
begin
  Result := 0;
  for I := 1 to 3 do
    try
      try
        Inc(Result);
        case How of
          0: Continue;
          1: Break;
          2: Exit(Result + 10);
          3: raise EFirst.Create('a');
        end;
        Write('end ');
      finally
        Inc(Result, 100);
      end;
    except
      on E: ESecond do Write('wrong ');
      on E: EFirst do if I = 2 then Break else Continue;
    end;
end;

procedure Replaces;
begin
  try
    try
      raise EFirst.Create('old');
    except
      raise ESecond.Create('new');
    end;
  except
    on E: ESecond do Write('caught ', E.Name, ' ');
  end;
end;

procedure Reraises;
var Stage: Integer;
begin
  Stage := 1;
  try
    try
      Stage := 2;
      raise EFirst.Create('again');
    except
      Stage := Stage * 10;
      raise;
    end;
  except
    Write('stage ', Stage, ' ');
  end;
end;

procedure DeepFinally(Raises: Boolean);
begin
  try Write('a') finally
    try Write('b') finally
      try Write('c') finally
        try
          if Raises then raise EFirst.Create('deep');
        finally
          Write('d ');
        end;
      end;
    end;
  end;
end;

var How: Integer;
begin
  for How := 0 to 4 do WriteLn(Leaves(How));
  Replaces; WriteLn;
  Reraises; WriteLn;
  DeepFinally(False);
  try DeepFinally(True) except Write('caught ') end;
  WriteLn;
end.
