{ On a bare chip, System itself answers the few system calls that make sense there (services.inc).
  Every unit above the system call layer then works unchanged. }

function BoardCall(Number, A, B, C: PtrInt): PtrInt; external name 'pxx_board_call';

function SystemCall(Number: PtrInt): PtrInt; inline;
begin
  Result := BoardCall(Number, 0, 0, 0);
end;

function SystemCall(Number, A: PtrInt): PtrInt; inline;
begin
  Result := BoardCall(Number, A, 0, 0);
end;

function SystemCall(Number, A, B: PtrInt): PtrInt; inline;
begin
  Result := BoardCall(Number, A, B, 0);
end;

function SystemCall(Number, A, B, C: PtrInt): PtrInt; inline;
begin
  Result := BoardCall(Number, A, B, C);
end;

function SystemCall(Number, A, B, C, D: PtrInt): PtrInt; inline;
begin
  Result := BoardCall(Number, A, B, C);
end;

function SystemCall(Number, A, B, C, D, E: PtrInt): PtrInt; inline;
begin
  Result := BoardCall(Number, A, B, C);
end;

function SystemCall(Number, A, B, C, D, E, F: PtrInt): PtrInt; inline;
begin
  Result := BoardCall(Number, A, B, C);
end;
