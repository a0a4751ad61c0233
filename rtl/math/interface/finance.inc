{ Annuities. All solve: PresentValue * (1 + Rate)^Periods + Payment * Accumulation + FutureValue = 0. }

type
  TPaymentTime = (ptEndOfPeriod, ptStartOfPeriod);

function FutureValue(ARate: Float; NPeriods: Integer; APayment, APresentValue: Float;
  APaymentTime: TPaymentTime): Float;
function PresentValue(ARate: Float; NPeriods: Integer; APayment, AFutureValue: Float;
  APaymentTime: TPaymentTime): Float;
function Payment(ARate: Float; NPeriods: Integer; APresentValue, AFutureValue: Float;
  APaymentTime: TPaymentTime): Float;
function NumberOfPeriods(ARate, APayment, APresentValue, AFutureValue: Float; APaymentTime: TPaymentTime): Float;
{ The secant method, from rates near five per cent. }
function InterestRate(NPeriods: Integer; APayment, APresentValue, AFutureValue: Float;
  APaymentTime: TPaymentTime): Float;
