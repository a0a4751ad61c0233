{ Wrong uses of generics, one on each line, and one that would never end. }
program refused;
{$mode delphi}
type
  TOnlyClasses<T: class> = class end;
  TNotAClass = TOnlyClasses<Integer>;
  TTooMany = TOnlyClasses<TObject, TObject>;
  TBare = TOnlyClasses;
  TNotGeneric = TObject<Integer>;
  TContradiction<T: class, record> = class end;
  TEndless<T> = class Next: TEndless<TArray<T>>; end;
  TNeverDone = TEndless<Byte>;
begin
end.
