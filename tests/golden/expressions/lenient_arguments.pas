{ Arguments and overloads that FPC accepts though they do not match exactly. }
{$mode objfpc}{$H+}
type
  TNumbers = array of Integer;

  TShape = class
    procedure Draw(Size: Integer); overload; virtual;
  end;

  TCircle = class(TShape)
    Filled: Boolean;
    procedure Draw(const Title: string);
  end;

procedure TShape.Draw(Size: Integer);
begin
  WriteLn('size ', Size);
end;

procedure TCircle.Draw(const Title: string);
begin
  WriteLn('title ', Title);
end;

var
  Shared: TNumbers;

function Numbers: TNumbers;
begin
  Result := Shared;
end;

procedure Bump(var Items: array of Integer);
begin
  Inc(Items[High(Items)]);
end;

procedure BumpConstant(const Items: TNumbers);
begin
  Bump(Items);
end;

procedure List(Indent: Integer = 2; Items: array of Integer);
begin
  WriteLn(Length(Items): Indent);
end;

procedure Negate(var Value: LongInt);
begin
  Value := -Value;
end;

procedure Release(var Instance: TObject);
begin
  Instance.Free;
  Instance := nil;
end;

var
  Circle: TCircle;
  Shape: TShape;
  OnNumber: procedure(var Value: LongInt) = @Negate;
  OnInstance: procedure(var Instance: TObject) = @Release;
  Unsigned: LongWord = 1;
begin
  Shared := TNumbers.Create(1, 2);
  Bump(Numbers);
  BumpConstant(Shared);
  WriteLn(Shared[1]);
  List(3, [4, 5]);
  Circle := TCircle.Create;
  Circle.Draw(1);
  Circle.Draw('round');
  Shape := Circle;
  WriteLn(Shape is TCircle and not TCircle(Shape).Filled, ' ', Ord(Char('')));
  OnNumber(Unsigned);
  OnInstance(Circle);
  WriteLn(Unsigned, ' ', Circle = nil);
end.
