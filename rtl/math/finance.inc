{ Annuities. All solve: PresentValue * (1 + Rate)^Periods + Payment * Accumulation + FutureValue = 0. }

{ What a payment of 1 in each period has grown to at the end. }
function Accumulation(Rate: Float; Periods: Integer; Time: TPaymentTime): Float;
begin
  if Rate = 0 then Result := Periods else Result := (IntPower(1 + Rate, Periods) - 1) / Rate * (1 + Rate * Ord(Time));
end;

function FutureValue(ARate: Float; NPeriods: Integer; APayment, APresentValue: Float;
  APaymentTime: TPaymentTime): Float;
begin
  Result := -(APresentValue * IntPower(1 + ARate, NPeriods) + APayment * Accumulation(ARate, NPeriods, APaymentTime));
end;

function PresentValue(ARate: Float; NPeriods: Integer; APayment, AFutureValue: Float;
  APaymentTime: TPaymentTime): Float;
begin
  Result := -(AFutureValue + APayment * Accumulation(ARate, NPeriods, APaymentTime)) / IntPower(1 + ARate, NPeriods);
end;

function Payment(ARate: Float; NPeriods: Integer; APresentValue, AFutureValue: Float;
  APaymentTime: TPaymentTime): Float;
begin
  Result := -(AFutureValue + APresentValue * IntPower(1 + ARate, NPeriods)) / Accumulation(ARate, NPeriods,
    APaymentTime);
end;

function NumberOfPeriods(ARate, APayment, APresentValue, AFutureValue: Float; APaymentTime: TPaymentTime): Float;
var
  Perpetuity: Float;
begin
  if ARate = 0 then Exit(-(APresentValue + AFutureValue) / APayment);
  Perpetuity := APayment * (1 + ARate * Ord(APaymentTime)) / ARate;
  if Sign(Perpetuity - AFutureValue) * Sign(Perpetuity + APresentValue) <= 0 then Exit(Infinity);
  Result := LogN(1 + ARate, (Perpetuity - AFutureValue) / (Perpetuity + APresentValue));
end;

function InterestRate(NPeriods: Integer; APayment, APresentValue, AFutureValue: Float;
  APaymentTime: TPaymentTime): Float;
var
  Step, Miss, PreviousMiss: Float;
  Attempt: Integer;
begin
  Result := 0.05;
  Step := 0.001;
  PreviousMiss := FutureValue(Result - Step, NPeriods, APayment, APresentValue, APaymentTime) - AFutureValue;
  for Attempt := 1 to 100 do
  begin
    Miss := FutureValue(Result, NPeriods, APayment, APresentValue, APaymentTime) - AFutureValue;
    if (Miss = PreviousMiss) or (Abs(Step) < 1e-15) then Exit;
    Step := Step * Miss / (PreviousMiss - Miss);
    Result := Result + Step;
    PreviousMiss := Miss;
  end;
end;
