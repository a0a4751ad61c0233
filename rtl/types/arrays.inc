{ Array types and other small ones. }

generic class procedure TBitConverter.UnsafeFrom<T>(const ASrcValue: T; var ADestination: array of Byte;
  AOffset: Integer);
begin
  Move(ASrcValue, ADestination[AOffset], SizeOf(T));
end;

generic class procedure TBitConverter.From<T>(const ASrcValue: T; var ADestination: array of Byte; AOffset: Integer);
begin
  if (AOffset < 0) or (AOffset > Length(ADestination) - SizeOf(T)) then System.Error(reRangeError);
  if IsManagedType(T) then System.Error(reInvalidCast);
  Move(ASrcValue, ADestination[AOffset], SizeOf(T));
end;

generic class function TBitConverter.UnsafeInTo<T>(const ASource: array of Byte; AOffset: Integer): T;
begin
  Move(ASource[AOffset], Result, SizeOf(T));
end;

generic class function TBitConverter.InTo<T>(const ASource: array of Byte; AOffset: Integer): T;
begin
  if (AOffset < 0) or (AOffset > Length(ASource) - SizeOf(T)) then System.Error(reRangeError);
  if IsManagedType(T) then System.Error(reInvalidCast);
  Move(ASource[AOffset], Result, SizeOf(T));
end;
