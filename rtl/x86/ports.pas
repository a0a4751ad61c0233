{ Turbo Pascal's arrays of ports. On other CPUs than x86 the unit is empty. }
unit Ports;

{$mode objfpc}

interface

{$if defined(CPUX86_64) or defined(CPUI386)}
type
  TPort = object
  protected
    procedure WritePort(Port: LongInt; Value: Byte);
    function ReadPort(Port: LongInt): Byte;
  public
    property pp[Port: LongInt]: Byte read ReadPort write WritePort; default;
  end;

  TPortW = object
  protected
    procedure WritePort(Port: LongInt; Value: Word);
    function ReadPort(Port: LongInt): Word;
  public
    property pp[Port: LongInt]: Word read ReadPort write WritePort; default;
  end;

  TPortL = object
  protected
    procedure WritePort(Port: LongInt; Value: LongInt);
    function ReadPort(Port: LongInt): LongInt;
  public
    property pp[Port: LongInt]: LongInt read ReadPort write WritePort; default;
  end;

var
  Port, PortB: TPort;
  PortW: TPortW;
  PortL: TPortL;

implementation

uses
  X86;

procedure TPort.WritePort(Port: LongInt; Value: Byte);
begin
  WritePortB(Port, Value);
end;

function TPort.ReadPort(Port: LongInt): Byte;
begin
  Result := ReadPortB(Port);
end;

procedure TPortW.WritePort(Port: LongInt; Value: Word);
begin
  WritePortW(Port, Value);
end;

function TPortW.ReadPort(Port: LongInt): Word;
begin
  Result := ReadPortW(Port);
end;

procedure TPortL.WritePort(Port: LongInt; Value: LongInt);
begin
  WritePortL(Port, Value);
end;

function TPortL.ReadPort(Port: LongInt): LongInt;
begin
  Result := ReadPortL(Port);
end;
{$else}
implementation
{$endif}

end.
