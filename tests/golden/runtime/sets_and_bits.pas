program sets_and_bits;
{$mode objfpc}{$packset 1}
type
  TDay = (Mon, Tue, Wed, Thu, Fri, Sat, Sun);
  TDays = set of TDay;
  TBytes = set of Byte;
  TMiddle = set of 40..79;
  TFlags = bitpacked record
    A: Boolean;
    B: 0..31;
    C: -4..3;
    D: 0..$1FFFF;
    E: Int64;
    F: TDay;
  end;
  TTriples = bitpacked array[1..11] of 0..7;
  TWide = bitpacked array[0..4] of -1000..1000;

procedure Show(const S: TBytes);
var B: Byte;
begin
  for B in S do Write(B, ' ');
  WriteLn;
end;

const
  Flags: TFlags = (A: True; B: 21; C: 3; D: 99999; E: 5; F: Sat);
  Triples: TTriples = (1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3);
var
  Days: TDays; Day: TDay; Bytes: TBytes; Middle: TMiddle; Wide: TWide; I, Far: Integer;
begin
  Day := Tue;
  Days := [Day..Thu, Sun];
  Exclude(Days, Wed);
  WriteLn(Wed in Days, Sun in Days, Days <= [Mon..Sun], Days >= [Tue], Days = [Tue, Thu, Sun], Days * [Mon] = []);
  I := 45;
  Middle := [70..72, 45];
  Bytes := Middle;
  Bytes := Bytes + [1, 200];
  Show(Bytes);
  Show(Bytes >< [1, 2, I..I + 1]);
  Middle := Bytes * [40..70];
  Show(Middle);
  Far := 301;
  WriteLn(Far in Bytes, -Far in Middle, I in [1, 3, 5, 45], I in [Far - 260..Far - 250], I in Middle);

  WriteLn(SizeOf(Flags), ' ', Flags.A, Flags.B, Flags.C, ' ', Flags.D, Flags.E, Flags.F);
  Flags.B := 10; Flags.C := -2; Flags.E := Low(Int64) + 1;
  WriteLn(Flags.A, Flags.B, Flags.C, ' ', Flags.D, Flags.E, Flags.F);
  for I := 1 to 11 do if Odd(I) then Triples[I] := 7 - Triples[I];
  for I := 1 to 11 do Write(Triples[I]);
  for I := 0 to 4 do Wide[I] := I * 450 - 900;
  for I := 0 to 4 do Write(' ', Wide[I]);
  WriteLn;
end.
