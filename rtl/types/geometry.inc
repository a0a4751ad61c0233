{ Points, sizes and rectangles. A rectangle holds its left and top edges, but not the other two. }

constructor TSize.Create(AX, AY: LongInt);
begin
  cx := AX;
  cy := AY;
end;

constructor TSize.Create(Other: TSize);
begin
  Self := Other;
end;

function TSize.Add(const Other: TSize): TSize;
begin
  Result := Size(cx + Other.cx, cy + Other.cy);
end;

function TSize.Subtract(const Other: TSize): TSize;
begin
  Result := Size(cx - Other.cx, cy - Other.cy);
end;

function TSize.Distance(const Other: TSize): Double;
begin
  Result := Point(cx, cy).Distance(Point(Other.cx, Other.cy));
end;

function TSize.IsZero: Boolean;
begin
  Result := (cx = 0) and (cy = 0);
end;

class operator TSize.=(const A, B: TSize): Boolean;
begin
  Result := (A.cx = B.cx) and (A.cy = B.cy);
end;

class operator TSize.<>(const A, B: TSize): Boolean;
begin
  Result := not (A = B);
end;

class operator TSize.+(const A, B: TSize): TSize;
begin
  Result := A.Add(B);
end;

class operator TSize.-(const A, B: TSize): TSize;
begin
  Result := A.Subtract(B);
end;

constructor TPoint.Create(AX, AY: LongInt);
begin
  SetLocation(AX, AY);
end;

constructor TPoint.Create(Other: TPoint);
begin
  Self := Other;
end;

class function TPoint.Zero: TPoint;
begin
  Result := Point(0, 0);
end;

function TPoint.Add(const Other: TPoint): TPoint;
begin
  Result := Point(X + Other.X, Y + Other.Y);
end;

function TPoint.Subtract(const Other: TPoint): TPoint;
begin
  Result := Point(X - Other.X, Y - Other.Y);
end;

function TPoint.Distance(const Other: TPoint): ValReal;
begin
  Result := Hypot(Int64(X) - Other.X, Int64(Y) - Other.Y);
end;

function TPoint.IsZero: Boolean;
begin
  Result := (X = 0) and (Y = 0);
end;

procedure TPoint.SetLocation(const Other: TPoint);
begin
  Self := Other;
end;

procedure TPoint.SetLocation(AX, AY: LongInt);
begin
  X := AX;
  Y := AY;
end;

procedure TPoint.Offset(const Other: TPoint);
begin
  Self := Add(Other);
end;

procedure TPoint.Offset(DX, DY: LongInt);
begin
  SetLocation(X + DX, Y + DY);
end;

class function TPoint.PointInCircle(const APoint, ACenter: TPoint; const ARadius: Integer): Boolean;
begin
  Result := APoint.Distance(ACenter) <= ARadius;
end;

class operator TPoint.=(const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPoint.<>(const A, B: TPoint): Boolean;
begin
  Result := not (A = B);
end;

class operator TPoint.+(const A, B: TPoint): TPoint;
begin
  Result := A.Add(B);
end;

class operator TPoint.-(const A, B: TPoint): TPoint;
begin
  Result := A.Subtract(B);
end;

class operator TPoint.:=(const Small: TSmallPoint): TPoint;
begin
  Result := Point(Small.X, Small.Y);
end;

class operator TPoint.Explicit(const Large: TPoint): TSmallPoint;
begin
  Result.X := Large.X;
  Result.Y := Large.Y;
end;

function TRect.GetHeight: LongInt;
begin
  Result := Bottom - Top;
end;

function TRect.GetWidth: LongInt;
begin
  Result := Right - Left;
end;

function TRect.GetLocation: TPoint;
begin
  Result := TopLeft;
end;

function TRect.GetSize: TSize;
begin
  Result := TSize.Create(Width, Height);
end;

procedure TRect.SetHeight(AValue: LongInt);
begin
  Bottom := Top + AValue;
end;

procedure TRect.SetWidth(AValue: LongInt);
begin
  Right := Left + AValue;
end;

procedure TRect.SetSize(AValue: TSize);
begin
  Self := Bounds(Left, Top, AValue.cx, AValue.cy);
end;

constructor TRect.Create(Origin: TPoint);
begin
  Self := Bounds(Origin.X, Origin.Y, 0, 0);
end;

constructor TRect.Create(Origin: TPoint; AWidth, AHeight: LongInt);
begin
  Self := Bounds(Origin.X, Origin.Y, AWidth, AHeight);
end;

constructor TRect.Create(ALeft, ATop, ARight, ABottom: LongInt);
begin
  Self := Rect(ALeft, ATop, ARight, ABottom);
end;

constructor TRect.Create(P1, P2: TPoint; Normalize: Boolean);
begin
  TopLeft := P1;
  BottomRight := P2;
  if Normalize then NormalizeRect;
end;

constructor TRect.Create(R: TRect; Normalize: Boolean);
begin
  Self := R;
  if Normalize then NormalizeRect;
end;

class operator TRect.=(L, R: TRect): Boolean;
begin
  Result := EqualRect(L, R);
end;

class operator TRect.<>(L, R: TRect): Boolean;
begin
  Result := not EqualRect(L, R);
end;

class operator TRect.+(L, R: TRect): TRect;
begin
  Result := TRect.Union(L, R);
end;

class operator TRect.*(L, R: TRect): TRect;
begin
  Result := TRect.Intersect(L, R);
end;

class function TRect.Empty: TRect;
begin
  Result := Rect(0, 0, 0, 0);
end;

procedure TRect.NormalizeRect;
begin
  Self := Rect(Min(Left, Right), Min(Top, Bottom), Max(Left, Right), Max(Top, Bottom));
end;

function TRect.IsEmpty: Boolean;
begin
  Result := IsRectEmpty(Self);
end;

function TRect.Contains(Pt: TPoint): Boolean;
begin
  Result := PtInRect(Self, Pt);
end;

function TRect.Contains(R: TRect): Boolean;
begin
  Result := (Left <= R.Left) and (R.Right <= Right) and (Top <= R.Top) and (R.Bottom <= Bottom);
end;

function TRect.IntersectsWith(R: TRect): Boolean;
begin
  Result := (Left < R.Right) and (R.Left < Right) and (Top < R.Bottom) and (R.Top < Bottom);
end;

class function TRect.Intersect(R1, R2: TRect): TRect;
begin
  IntersectRect(R1, R1, R2);
  Result := R1;
end;

procedure TRect.Intersect(R: TRect);
begin
  IntersectRect(Self, Self, R);
end;

class function TRect.Union(R1, R2: TRect): TRect;
begin
  UnionRect(R1, R1, R2);
  Result := R1;
end;

procedure TRect.Union(R: TRect);
begin
  UnionRect(Self, Self, R);
end;

class function TRect.Union(const Points: array of TPoint): TRect;
var
  Each: TPoint;
begin
  if Length(Points) = 0 then Exit(Empty);
  Result := TRect.Create(Points[0]);
  for Each in Points do
    Result := Rect(Min(Result.Left, Each.X), Min(Result.Top, Each.Y), Max(Result.Right, Each.X), Max(Result.Bottom,
      Each.Y));
end;

procedure TRect.Offset(DX, DY: LongInt);
begin
  OffsetRect(Self, DX, DY);
end;

procedure TRect.Offset(DP: TPoint);
begin
  OffsetRect(Self, DP.X, DP.Y);
end;

procedure TRect.SetLocation(X, Y: LongInt);
begin
  Offset(X - Left, Y - Top);
end;

procedure TRect.SetLocation(P: TPoint);
begin
  SetLocation(P.X, P.Y);
end;

procedure TRect.Inflate(DX, DY: LongInt);
begin
  Inflate(DX, DY, DX, DY);
end;

procedure TRect.Inflate(DL, DT, DR, DB: LongInt);
begin
  Self := Rect(Left - DL, Top - DT, Right + DR, Bottom + DB);
end;

function TRect.CenterPoint: TPoint;
begin
  Result := Point(Left + Width div 2, Top + Height div 2);
end;

function TRect.SplitRect(SplitType: TSplitRectType; ASize: LongInt): TRect;
begin
  Result := Self;
  case SplitType of
    srLeft: Result.Width := ASize;
    srRight: Result.Left := Right - ASize;
    srTop: Result.Height := ASize;
    srBottom: Result.Top := Bottom - ASize;
  end;
end;

function TRect.SplitRect(SplitType: TSplitRectType; Percent: Double): TRect;
begin
  Result := SplitRect(SplitType, LongInt(Trunc(Percent * IfThen(SplitType in [srLeft, srRight], Width, Height))));
end;

class function TPointF.Create(const AX, AY: Single): TPointF;
begin
  Result.X := AX;
  Result.Y := AY;
end;

class function TPointF.Create(const Other: TPoint): TPointF;
begin
  Result := Create(Other.X, Other.Y);
end;

function TPointF.Add(const Other: TPoint): TPointF;
begin
  Result := Add(Create(Other));
end;

function TPointF.Add(const Other: TPointF): TPointF;
begin
  Result := Create(X + Other.X, Y + Other.Y);
end;

function TPointF.Subtract(const Other: TPoint): TPointF;
begin
  Result := Subtract(Create(Other));
end;

function TPointF.Subtract(const Other: TPointF): TPointF;
begin
  Result := Create(X - Other.X, Y - Other.Y);
end;

function TPointF.Distance(const Other: TPointF): Single;
begin
  Result := Subtract(Other).Length;
end;

function TPointF.DotProduct(const Other: TPointF): Single;
begin
  Result := X * Other.X + Y * Other.Y;
end;

function TPointF.IsZero: Boolean;
begin
  Result := Self = Create(0, 0);
end;

procedure TPointF.SetLocation(const Other: TPointF);
begin
  Self := Other;
end;

procedure TPointF.SetLocation(const Other: TPoint);
begin
  Self := Create(Other);
end;

procedure TPointF.SetLocation(AX, AY: LongInt);
begin
  Self := Create(AX, AY);
end;

procedure TPointF.Offset(const Other: TPointF);
begin
  Self := Add(Other);
end;

procedure TPointF.Offset(const Other: TPoint);
begin
  Self := Add(Other);
end;

procedure TPointF.Offset(DX, DY: LongInt);
begin
  Self := Add(Point(DX, DY));
end;

function TPointF.Scale(Factor: Single): TPointF;
begin
  Result := Create(X * Factor, Y * Factor);
end;

function TPointF.Ceiling: TPoint;
begin
  Result := Point(Ceil(X), Ceil(Y));
end;

function TPointF.Truncate: TPoint;
begin
  Result := Point(Trunc(X), Trunc(Y));
end;

function TPointF.Floor: TPoint;
begin
  Result := Point(Math.Floor(X), Math.Floor(Y));
end;

function TPointF.Round: TPoint;
begin
  Result := Point(System.Round(X), System.Round(Y));
end;

function TPointF.Length: Single;
begin
  Result := Hypot(X, Y);
end;

class operator TPointF.=(const A, B: TPointF): Boolean;
begin
  Result := SameValue(A.X, B.X) and SameValue(A.Y, B.Y);
end;

class operator TPointF.<>(const A, B: TPointF): Boolean;
begin
  Result := not (A = B);
end;

class operator TPointF.+(const A, B: TPointF): TPointF;
begin
  Result := A.Add(B);
end;

class operator TPointF.-(const A, B: TPointF): TPointF;
begin
  Result := A.Subtract(B);
end;

class operator TPointF.-(const A: TPointF): TPointF;
begin
  Result := A.Scale(-1);
end;

class operator TPointF.*(const A, B: TPointF): Single;
begin
  Result := A.DotProduct(B);
end;

class operator TPointF.*(const A: TPointF; Factor: Single): TPointF;
begin
  Result := A.Scale(Factor);
end;

class operator TPointF.*(Factor: Single; const A: TPointF): TPointF;
begin
  Result := A.Scale(Factor);
end;

function TRectF.GetHeight: Single;
begin
  Result := Bottom - Top;
end;

function TRectF.GetWidth: Single;
begin
  Result := Right - Left;
end;

procedure TRectF.SetHeight(AValue: Single);
begin
  Bottom := AValue + Top;
end;

procedure TRectF.SetWidth(AValue: Single);
begin
  Right := AValue + Left;
end;

function TRectF.Union(const R: TRectF): TRectF;
begin
  Result.TopLeft := TPointF.Create(Min(Left, R.Left), Min(Top, R.Top));
  Result.BottomRight := TPointF.Create(Max(Right, R.Right), Max(Bottom, R.Bottom));
end;

procedure TRectF.Offset(const DX, DY: Single);
begin
  TopLeft.Offset(TPointF.Create(DX, DY));
  BottomRight.Offset(TPointF.Create(DX, DY));
end;

function Point(X, Y: Integer): TPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function Size(AWidth, AHeight: Integer): TSize;
begin
  Result := TSize.Create(AWidth, AHeight);
end;

function Size(const ARect: TRect): TSize;
begin
  Result := ARect.Size;
end;

function Rect(Left, Top, Right, Bottom: Integer): TRect;
begin
  Result.TopLeft := Point(Left, Top);
  Result.BottomRight := Point(Right, Bottom);
end;

function Bounds(ALeft, ATop, AWidth, AHeight: Integer): TRect;
begin
  Result := Rect(ALeft, ATop, ALeft + AWidth, ATop + AHeight);
end;

function EqualRect(const R1, R2: TRect): Boolean;
begin
  Result := (R1.TopLeft = R2.TopLeft) and (R1.BottomRight = R2.BottomRight);
end;

function PtInRect(const Rect: TRect; const P: TPoint): Boolean;
begin
  Result := InRange(P.X, Rect.Left, Int64(Rect.Right) - 1) and InRange(P.Y, Rect.Top, Int64(Rect.Bottom) - 1);
end;

function IsRectEmpty(const Rect: TRect): Boolean;
begin
  Result := (Rect.Right <= Rect.Left) or (Rect.Bottom <= Rect.Top);
end;

function StoreUnlessEmpty(var Target: TRect; const Value: TRect): Boolean;
begin
  Result := not Value.IsEmpty;
  if Result then Target := Value else Target := TRect.Empty;
end;

function IntersectRect(var Rect: TRect; const R1, R2: TRect): Boolean;
begin
  Result := StoreUnlessEmpty(Rect, Types.Rect(Max(R1.Left, R2.Left), Max(R1.Top, R2.Top), Min(R1.Right, R2.Right),
    Min(R1.Bottom, R2.Bottom)));
end;

function UnionRect(var Rect: TRect; const R1, R2: TRect): Boolean;
begin
  Result := StoreUnlessEmpty(Rect, Types.Rect(Min(R1.Left, R2.Left), Min(R1.Top, R2.Top), Max(R1.Right, R2.Right),
    Max(R1.Bottom, R2.Bottom)));
end;

function OffsetRect(var Rect: TRect; DX, DY: Integer): Boolean;
begin
  Rect.Inflate(-DX, -DY, DX, DY);
  Result := True;
end;

function InflateRect(var Rect: TRect; DX, DY: Integer): Boolean;
begin
  Rect.Inflate(DX, DY);
  Result := True;
end;

function CenterPoint(const Rect: TRect): TPoint;
begin
  Result := Rect.CenterPoint;
end;
