{ Under FPC a program needs this unit for threads. Here System has them, so it only has to exist. }
unit CThreads;

interface

procedure SetCThreadManager;

implementation

procedure SetCThreadManager;
begin
end;

end.
