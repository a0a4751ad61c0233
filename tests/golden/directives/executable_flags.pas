{ FPC checks the flags of a Windows executable on every system. }
{$setpeflags $20}
{$setpeflags Unknown} { no number }
begin
end.
