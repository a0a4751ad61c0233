{ Libraries reach these helpers of FPC's by their linker names, to manage values that they keep in raw memory. }

procedure NamedStringAddReference(Value: Pointer); public name 'FPC_ANSISTR_INCR_REF';
begin
  pxx_ansi_add_reference(Value);
end;

procedure NamedStringRelease(var Value: Pointer); public name 'FPC_ANSISTR_DECR_REF';
begin
  pxx_ansi_release(Value);
end;

procedure NamedWideAddReference(Value: Pointer); public name 'FPC_UNICODESTR_INCR_REF';
begin
  pxx_ansi_add_reference(Value);
end;

procedure NamedWideRelease(var Value: Pointer); public name 'FPC_UNICODESTR_DECR_REF';
begin
  pxx_ansi_release(Value);
end;

procedure NamedInterfaceAddReference(Value: Pointer); public name 'FPC_INTF_INCR_REF';
begin
  pxx_interface_add_reference(Value);
end;

procedure NamedInterfaceRelease(var Value: Pointer); public name 'FPC_INTF_DECR_REF';
begin
  pxx_interface_release(Value);
end;

procedure NamedArrayAddReference(Value: Pointer); public name 'FPC_DYNARRAY_INCR_REF';
begin
  pxx_array_add_reference(Value);
end;

procedure NamedArrayRelease(var Value: Pointer; TypeInfo: Pointer); public name 'FPC_DYNARRAY_CLEAR';
begin
  pxx_array_release(Value, TypeInfo);
end;

procedure NamedInitialize(Value, TypeInfo: Pointer); public name 'FPC_INITIALIZE';
begin
  pxx_initialize(Value, TypeInfo);
end;

procedure NamedFinalize(Value, TypeInfo: Pointer); public name 'FPC_FINALIZE';
begin
  pxx_finalize(Value, TypeInfo);
end;

procedure NamedAddReference(Value, TypeInfo: Pointer); public name 'FPC_ADDREF';
begin
  pxx_add_reference(Value, TypeInfo);
end;

function NamedCopy(Source, Destination, TypeInfo: Pointer): SizeInt; public name 'FPC_COPY';
begin
  pxx_copy(Destination, Source, TypeInfo);
  Result := ManagedSize(TypeInfo);
end;

function NamedGetMem(Size: PtrUInt): Pointer; public name 'FPC_GETMEM';
begin
  Result := GetMem(Size);
end;

procedure NamedFreeMem(Block: Pointer); public name 'FPC_FREEMEM';
begin
  FreeMem(Block);
end;

procedure NamedRangeError; public name 'FPC_RANGEERROR';
begin
  pxx_range_error;
end;
