{ Each applies the intrinsic of its name. }

function pxx_overload_abs(X: LongInt): LongInt;
begin
  Result := Abs(X);
end;

function pxx_overload_abs(X: Int64): Int64;
begin
  Result := Abs(X);
end;

function pxx_overload_abs(X: ValReal): ValReal;
begin
  Result := Abs(X);
end;

function pxx_overload_sqr(X: LongInt): LongInt;
begin
  Result := Sqr(X);
end;

function pxx_overload_sqr(X: Int64): Int64;
begin
  Result := Sqr(X);
end;

function pxx_overload_sqr(X: QWord): QWord;
begin
  Result := Sqr(X);
end;

function pxx_overload_sqr(X: ValReal): ValReal;
begin
  Result := Sqr(X);
end;

function pxx_overload_odd(X: Int64): Boolean;
begin
  Result := Odd(X);
end;

function pxx_overload_odd(X: QWord): Boolean;
begin
  Result := Odd(X);
end;

function pxx_overload_chr(X: Byte): Char;
begin
  Result := Chr(X);
end;
