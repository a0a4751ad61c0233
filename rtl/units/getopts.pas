{ Command-line options in the manner of GNU getopt.

  ShortOpts lists the option letters; a colon after one means that it takes an argument, and two that
  it may. Operands are moved behind the options in argv, unless ShortOpts starts with '+' (stop at
  the first) or '-' (return each as option #0). When EndOfOptions comes, OptInd is the first. }
unit GetOpts;

{$mode objfpc}
{$modeswitch advancedrecords}
{$H+}

interface

const
  No_Argument = 0;
  Required_Argument = 1;
  Optional_Argument = 2;
  EndOfOptions = #255;

type
  POption = ^TOption;
  { A list of these ends with an empty Name. }
  TOption = record
    Name: string;
    Has_Arg: SmallInt;
    Flag: PChar;
    Value: Char;
    procedure SetOption(const AName: string; AHas_Arg: SmallInt = 0; AFlag: PChar = nil;
      AValue: Char = #0);
  end;
  Orderings = (Require_Order, Permute, Return_In_Order);

var
  OptSpecifier: set of Char = ['-'];
  OptArg: string;
  { Setting it to zero starts afresh. }
  OptInd: LongInt;
  OptErr: Boolean = True;
  OptOpt: Char;

function GetOpt(ShortOpts: string): Char;
{ LongInd becomes the position of the option in LongOpts, counting from 1. }
function GetLongOpts(ShortOpts: string; LongOpts: POption; var LongInd: LongInt): Char;

implementation

const
  Unknown = '?';

var
  { Letters of a group such as -abc that are still to come. }
  Pending: string;
  { The operands that were passed over end where the option being read began. }
  FirstOperand, OperandCount: LongInt;

procedure TOption.SetOption(const AName: string; AHas_Arg: SmallInt; AFlag: PChar; AValue: Char);
begin
  Name := AName;
  Has_Arg := AHas_Arg;
  Flag := AFlag;
  Value := AValue;
end;

function TakeArgument: string;
begin
  Result := argv[OptInd];
  Inc(OptInd);
end;

function IsOption(Argument: PChar): Boolean;
begin
  Result := (Argument[0] in OptSpecifier) and (Argument[1] <> #0);
end;

{ Moves the options that were read since the operands in front of them. }
procedure GatherOperands;
var
  Option: PChar;
begin
  while FirstOperand + OperandCount < OptInd do
  begin
    Option := argv[FirstOperand + OperandCount];
    Move(argv[FirstOperand], argv[FirstOperand + 1], OperandCount * SizeOf(PChar));
    argv[FirstOperand] := Option;
    Inc(FirstOperand);
  end;
end;

function Complain(const Problem: string): Char;
begin
  if OptErr then
    WriteLn(argv[0], ': ', Problem);
  Result := Unknown;
end;

function MissingArgument(const ShortOpts, Problem: string): Char;
begin
  Result := Complain(Problem);
  if Copy(ShortOpts, 1, 1) = ':' then
    Result := ':';
end;

function ReadShortOption(const ShortOpts: string): Char;
var
  Place: SizeInt;
begin
  Result := Pending[1];
  Delete(Pending, 1, 1);
  Place := Pos(Result, ShortOpts);
  if (Place = 0) or (Result = ':') then
  begin
    OptOpt := Result;
    Exit(Complain('illegal option -- ' + Result));
  end;
  if Copy(ShortOpts, Place + 1, 1) <> ':' then
    Exit;
  OptArg := Pending;
  Pending := '';
  if (OptArg <> '') or (Copy(ShortOpts, Place + 2, 1) = ':') then
    Exit;
  if OptInd < argc then
    OptArg := TakeArgument
  else
  begin
    OptOpt := Result;
    Result := MissingArgument(ShortOpts, 'option requires an argument -- ' + Result);
  end;
end;

{ Returns the number of options that Name can mean: just one if it is some option's whole name. }
function MatchLongOption(const Name: string; Options: POption; out Found: LongInt): LongInt;
var
  Index: LongInt;
begin
  Result := 0;
  Index := 0;
  while Options[Index].Name <> '' do
  begin
    if Copy(Options[Index].Name, 1, Length(Name)) = Name then
    begin
      Found := Index;
      Inc(Result);
      if Options[Index].Name = Name then
        Exit(1);
    end;
    Inc(Index);
  end;
end;

function ReadLongOption(const Text, ShortOpts: string; Options: POption; var Index: LongInt): Char;
var
  Name: string;
  Found: LongInt;
  HasValue: Boolean;
begin
  Name := Copy(Text, 1, Pos('=', Text + '=') - 1);
  HasValue := Name <> Text;
  case MatchLongOption(Name, Options, Found) of
    0: Exit(Complain('unrecognized option "--' + Name + '"'));
    1: Inc(Options, Found);
  else
    Exit(Complain('option "' + Name + '" is ambiguous'));
  end;
  if HasValue and (Options^.Has_Arg = No_Argument) then
    Exit(Complain('option "--' + Options^.Name + '" doesn''t allow an argument'));
  if HasValue then
    OptArg := Copy(Text, Length(Name) + 2, Length(Text))
  else if (Options^.Has_Arg = Required_Argument) and (OptInd >= argc) then
    Exit(MissingArgument(ShortOpts, 'option ' + Options^.Name + ' requires an argument'))
  else if Options^.Has_Arg = Required_Argument then
    OptArg := TakeArgument;
  Index := Found + 1;
  Result := Options^.Value;
  if Options^.Flag <> nil then
  begin
    Options^.Flag^ := Result;
    Result := #0;
  end;
end;

function TakeOrdering(var ShortOpts: string): Orderings;
begin
  case PChar(ShortOpts)^ of
    '+': Result := Require_Order;
    '-': Result := Return_In_Order;
  else
    Exit(Permute);
  end;
  Delete(ShortOpts, 1, 1);
end;

{ Moves OptInd to the next argument to be returned. If there is none, to the first operand. }
function FindNext(Ordering: Orderings): Boolean;
begin
  GatherOperands;
  while (Ordering = Permute) and (OptInd < argc) and not IsOption(argv[OptInd]) do
  begin
    Inc(OptInd);
    Inc(OperandCount);
  end;
  Result := (OptInd < argc) and ((Ordering <> Require_Order) or IsOption(argv[OptInd]));
  if Result and (StrPas(argv[OptInd]) = '--') then
  begin
    Inc(OptInd);
    GatherOperands;
    Result := False;
  end;
  if not Result then
  begin
    OptInd := FirstOperand;
    OperandCount := 0;
  end;
end;

function GetLongOpts(ShortOpts: string; LongOpts: POption; var LongInd: LongInt): Char;
var
  Ordering: Orderings;
  Argument: string;
begin
  if (OptInd = 0) or (OptInd < FirstOperand + OperandCount) then
  begin
    Inc(OptInd, Ord(OptInd = 0));
    FirstOperand := OptInd;
    OperandCount := 0;
    Pending := '';
  end;
  OptArg := '';
  Ordering := TakeOrdering(ShortOpts);
  if Pending = '' then
  begin
    if not FindNext(Ordering) then
      Exit(EndOfOptions);
    Argument := TakeArgument;
    if not IsOption(PChar(Argument)) then
    begin
      OptArg := Argument;
      Exit(#0);
    end;
    if (LongOpts <> nil) and (Argument[2] = '-') then
      Exit(ReadLongOption(Copy(Argument, 3, Length(Argument)), ShortOpts, LongOpts, LongInd));
    Pending := Copy(Argument, 2, Length(Argument));
  end;
  Result := ReadShortOption(ShortOpts);
end;

function GetOpt(ShortOpts: string): Char;
var
  Unused: LongInt;
begin
  Result := GetLongOpts(ShortOpts, nil, Unused);
end;

end.
