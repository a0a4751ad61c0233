{ Walks the stack by the tables that the back end writes (core/backend/unwind.h describes them).

  A frame is named by its top: the value that the stack pointer had before the call. Saved registers lie directly below
  the top, in the order of TMachineContext.Registers. }

{$I cpu/return_address.inc}

type
  { Both are distances from the start of the index. }
  TUnwindEntry = record
    Code, Description: LongInt;
  end;

  { Sorted by address. One more entry follows the counted ones, and marks the end of the code. }
  TUnwindIndex = record
    Count: LongInt;
    Entries: array[0..$7FFFFFF] of TUnwindEntry;
  end;

  { A routine's frame at one instruction. }
  TFrameState = record
    Landing: PtrUInt;       { where exceptions go, or 0 }
    Depth: PtrUInt;         { words from the stack or frame pointer up to the top }
    SavedMask: DWord;       { the registers that the routine saves }
    SavedCount: Byte;       { how many of them are in the frame now }
    FromFramePointer: Boolean;
    HoldsContext: Boolean;  { at the frame's top is the context of interrupted code }
    IsDescribed: Boolean;   { if not, the rest means nothing }
  end;

  TKnownFrame = record
    Address: PtrUInt;
    State: TFrameState;
  end;

  TStackWalk = record
    Context: TMachineContext;
    Interrupted: Boolean; { the program counter is a faulting instruction, not a return address }
    State: TFrameState;
  end;

const
  UnwindFramePointerFlag = 1;
  UnwindContextFlag = 2;
  UnwindPush = 1;
  UnwindPop = 2;
  UnwindFrame = 3;
  UnwindBody = 4;
  UnwindLanding = 5;

  KnownFrameCount = {$ifdef EMBEDDED}4{$else}128{$endif};

threadvar
  { A program raises at the same places again and again. An entry that was never used describes nothing. }
  KnownFrames: array[0..KnownFrameCount - 1] of TKnownFrame;

var
  UnwindIndex: TUnwindIndex; external name 'pxx_unwind_index';

function ReadUnwindNumber(var Next: PByte): PtrUInt;
var
  Shift: Integer;
begin
  Result := 0;
  Shift := 0;
  repeat
    Result := Result or (PtrUInt(Next^ and $7F) shl Shift);
    Inc(Shift, 7);
    Inc(Next);
  until Next[-1] < $80;
end;

{ Returns the entry of the routine that contains Address, or -1. }
function FindUnwindEntry(Address: PtrUInt): PtrInt;
var
  Distance, Last, Middle: PtrInt;
begin
  Distance := PtrInt(Address - PtrUInt(@UnwindIndex));
  Last := UnwindIndex.Count;
  if (Distance < UnwindIndex.Entries[0].Code) or (Distance >= UnwindIndex.Entries[Last].Code) then
    Exit(-1);
  Result := 0;
  while Last - Result > 1 do
  begin
    Middle := (Result + Last) shr 1;
    if UnwindIndex.Entries[Middle].Code <= Distance then
      Result := Middle
    else
      Last := Middle;
  end;
end;

{ Plays the description at Next, of the routine at Start, up to Address. }
procedure PlayUnwindRows(Next: PByte; Start, Address: PtrUInt; out State: TFrameState);
var
  Header, Row, Position: PtrUInt;
begin
  State.SavedMask := ReadUnwindNumber(Next);
  Header := ReadUnwindNumber(Next);
  State.HoldsContext := (Header and UnwindContextFlag) <> 0;
  State.SavedCount := 0;
  State.Depth := 0;
  State.FromFramePointer := False;
  State.Landing := 0;
  Position := Start;
  repeat
    Row := ReadUnwindNumber(Next);
    Inc(Position, Row shr 3);
    if (Row = 0) or (Position > Address) then
      Exit;
    case Row and 7 of
      UnwindPush:
        begin
          Inc(State.Depth);
          Inc(State.SavedCount);
        end;
      UnwindPop:
        begin
          Dec(State.Depth);
          Dec(State.SavedCount);
        end;
      UnwindFrame:
        begin
          State.Depth := ReadUnwindNumber(Next);
          State.SavedCount := ReadUnwindNumber(Next);
          State.FromFramePointer := False;
        end;
      UnwindBody:
        begin
          State.Depth := Header shr 3;
          State.SavedCount := 0;
          Row := State.SavedMask;
          while Row <> 0 do
          begin
            Inc(State.SavedCount);
            Row := Row and (Row - 1);
          end;
          State.FromFramePointer := (Header and UnwindFramePointerFlag) <> 0;
        end;
      UnwindLanding:
        begin
          State.Landing := ReadUnwindNumber(Next);
          if State.Landing <> 0 then
            Inc(State.Landing, Start);
        end;
    end;
  until False;
end;

procedure LookUpFrame(var Walk: TStackWalk; Address: PtrUInt);
var
  Entry: PtrInt;
begin
  Entry := FindUnwindEntry(Address);
  if (Entry < 0) and Walk.Interrupted then
  begin
    { A call went astray. The frame is like that of any routine at its first instruction. }
    Address := PtrUInt(@CaptureContext);
    Entry := FindUnwindEntry(Address);
  end;
  Walk.State.IsDescribed := (Entry >= 0) and (UnwindIndex.Entries[Entry].Description <> 0);
  if Walk.State.IsDescribed then
    PlayUnwindRows(PByte(@UnwindIndex) + UnwindIndex.Entries[Entry].Description,
      PtrUInt(PByte(@UnwindIndex) + UnwindIndex.Entries[Entry].Code), Address, Walk.State);
end;

{ Finds the state of the walk's current frame. Returns False past the outermost one, and in foreign code. }
function DescribeFrame(var Walk: TStackWalk): Boolean; inline;
var
  Address: PtrUInt;
  Known: ^TKnownFrame;
begin
  Address := Walk.Context.ProgramCounter;
  Known := @KnownFrames[(Address xor Address shr 7) mod KnownFrameCount];
  if Walk.Interrupted then
    LookUpFrame(Walk, Address)
  else if Known^.Address = Address then
    Walk.State := Known^.State
  else
  begin
    LookUpFrame(Walk, Address - 1);
    Known^.State := Walk.State;
    Known^.Address := Address;
  end;
  Result := Walk.State.IsDescribed;
end;

function FrameTop(const Walk: TStackWalk): PtrUInt; inline;
begin
  if Walk.State.FromFramePointer then
    Result := Walk.Context.Registers[1]
  else
    Result := Walk.Context.StackPointer;
  Inc(Result, Walk.State.Depth * SizeOf(Pointer));
end;

{ Moves from a described frame to its caller, and describes that. }
function StepToCaller(var Walk: TStackWalk): Boolean;
var
  Saved: PPtrUInt;
  Mask, Left: PtrUInt;
begin
  Walk.Interrupted := Walk.State.HoldsContext;
  if Walk.Interrupted then
    Walk.Context := PMachineContext(FrameTop(Walk))^
  else
  begin
    Saved := PPtrUInt(FrameTop(Walk));
    Walk.Context.StackPointer := PtrUInt(Saved);
    Left := Walk.State.SavedCount;
    Mask := Walk.State.SavedMask;
    while Left > 0 do
    begin
      Dec(Saved);
      Walk.Context.Registers[LowestBit(Mask)] := Saved^;
      Mask := Mask and (Mask - 1);
      Dec(Left);
    end;
    Walk.Context.ProgramCounter := (Walk.Context.Registers[0] and ReturnAddressBits) or
      (PtrUInt(@CaptureContext) and not ReturnAddressBits);
  end;
  Result := DescribeFrame(Walk);
end;

{ Describes the first frame, once the routine that owns Walk has captured its context. }
function StartWalk(var Walk: TStackWalk): Boolean;
begin
  Walk.Interrupted := False;
  Result := DescribeFrame(Walk);
end;

{ Continues at the landing of the walk's frame, or of the nearest caller that has one. Returns only if there is none. }
procedure ResumeAtLanding(var Walk: TStackWalk);
begin
  if Walk.State.IsDescribed then
    repeat
      if Walk.State.Landing <> 0 then
      begin
        Walk.Context.ProgramCounter := Walk.State.Landing;
        ResumeContext(Walk.Context);
      end;
    until not StepToCaller(Walk);
end;

{ Stores up to Count code addresses and returns their number. The first is the place in the caller's caller, unless
  Skip leaves some out. }
function CollectReturnAddresses(Skip, Count: SizeInt; Addresses: PCodePointer): SizeInt;
var
  Walk: TStackWalk;
begin
  Result := 0;
  CaptureContext(Walk.Context);
  if StartWalk(Walk) and StepToCaller(Walk) then
    while (Result < Count) and StepToCaller(Walk) do
      if Skip > 0 then
        Dec(Skip)
      else if not Walk.State.HoldsContext then
      begin
        Addresses[Result] := CodePointer(Walk.Context.ProgramCounter);
        Inc(Result);
      end;
end;

{ Returns the frame of the caller's caller, as get_frame gives it to its own caller. }
function FrameOfCaller: Pointer;
var
  Walk: TStackWalk;
begin
  Result := nil;
  CaptureContext(Walk.Context);
  if StartWalk(Walk) and StepToCaller(Walk) and StepToCaller(Walk) then
    Result := Pointer(FrameTop(Walk));
end;

{ Gives the frame that called the live frame Frame, and the address in it; both are nil if there is none. }
procedure FindCallerOfFrame(Frame: Pointer; out CallerFrame: Pointer; out CallerAddress: CodePointer);
var
  Walk: TStackWalk;
  Found: Boolean;
begin
  CallerFrame := nil;
  CallerAddress := nil;
  CaptureContext(Walk.Context);
  if not StartWalk(Walk) then
    Exit;
  repeat
    Found := FrameTop(Walk) = PtrUInt(Frame);
    if not StepToCaller(Walk) then
      Exit;
  until Found;
  CallerFrame := Pointer(FrameTop(Walk));
  CallerAddress := CodePointer(Walk.Context.ProgramCounter);
end;
