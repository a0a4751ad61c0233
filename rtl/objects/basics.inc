{ Rectangles, the root object, strings on the heap, and calls through bare addresses. }

function Smaller(A, B: LongInt): LongInt;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Larger(A, B: LongInt): LongInt;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

procedure TRect.Assign(Left, Top, Right, Bottom: Sw_Integer);
begin
  A.X := Left;
  A.Y := Top;
  B.X := Right;
  B.Y := Bottom;
end;

function TRect.Empty: Boolean;
begin
  Result := (B.X <= A.X) or (B.Y <= A.Y);
end;

function TRect.Equals(R: TRect): Boolean;
begin
  Result := CompareByte(Self, R, SizeOf(R)) = 0;
end;

function TRect.Contains(P: TPoint): Boolean;
begin
  Result := (A.X <= P.X) and (P.X < B.X) and (A.Y <= P.Y) and (P.Y < B.Y);
end;

procedure TRect.Copy(R: TRect);
begin
  Self := R;
end;

procedure TRect.Union(R: TRect);
begin
  Assign(Smaller(A.X, R.A.X), Smaller(A.Y, R.A.Y), Larger(B.X, R.B.X), Larger(B.Y, R.B.Y));
end;

procedure TRect.Intersect(R: TRect);
begin
  Assign(Larger(A.X, R.A.X), Larger(A.Y, R.A.Y), Smaller(B.X, R.B.X), Smaller(B.Y, R.B.Y));
  if Empty then
    Assign(0, 0, 0, 0);
end;

procedure TRect.Move(Across, Down: Sw_Integer);
begin
  Assign(A.X + Across, A.Y + Down, B.X + Across, B.Y + Down);
end;

procedure TRect.Grow(Across, Down: Sw_Integer);
begin
  Assign(A.X - Across, A.Y - Down, B.X + Across, B.Y + Down);
  if Empty then
    Assign(0, 0, 0, 0);
end;

constructor TObject.Init;
begin
  FillChar(PByte(@Self)[SizeOf(TObject)], SizeOf(Self) - SizeOf(TObject), 0);
end;

destructor TObject.Done;
begin
end;

procedure TObject.Free;
begin
  Dispose(PObject(@Self), Done);
end;

function TObject.Is_Object(Vmt: Pointer): Boolean;
begin
  Result := pxx_class_is(TypeOf(Self), Vmt);
end;

function NewStr(const S: ShortString): PString;
begin
  if S = '' then
    Exit(nil);
  Result := GetMem(Length(S) + 1);
  Move(S, Result^, Length(S) + 1);
end;

procedure DisposeStr(P: PString);
begin
  FreeMem(P);
end;

procedure SetStr(var P: PString; const S: ShortString);
var
  Old: PString;
begin
  Old := P;
  P := NewStr(S);
  DisposeStr(Old);
end;

procedure Abstract;
begin
  RunError(211);
end;

function LongMul(X, Y: Integer): LongInt;
begin
  Result := LongInt(X) * Y;
end;

function LongDiv(X: LongInt; Y: Integer): Integer;
begin
  Result := X div Y;
end;

type
  TCallOfOne = function(A: Pointer): Pointer;
  TCallOfTwo = function(A, B: Pointer): Pointer;
  TCallOfThree = function(A, B, C: Pointer): Pointer;

function CallVoidConstructor(Code: CodePointer; Instance, Vmt: Pointer): Pointer;
begin
  Result := TCallOfTwo(Code)(Instance, Vmt);
end;

function CallPointerConstructor(Code: CodePointer; Instance, Vmt, Argument: Pointer): Pointer;
begin
  Result := TCallOfThree(Code)(Instance, Vmt, Argument);
end;

function CallVoidMethod(Code: CodePointer; Instance: Pointer): Pointer;
begin
  Result := TCallOfOne(Code)(Instance);
end;

function CallPointerMethod(Code: CodePointer; Instance, Argument: Pointer): Pointer;
begin
  Result := TCallOfTwo(Code)(Instance, Argument);
end;
