{ Constants, small types, exceptions and observers. Opens the type section of the classes. }

procedure TObserverSet.Attach(Observer: TObject);
begin
  Insert(ObserverOf(Observer), FItems, Length(FItems));
end;

procedure TObserverSet.Detach(Observer: TObject);
begin
  Delete(FItems, IndexOfPointer(Pointer(FItems), Length(FItems), Pointer(ObserverOf(Observer))), 1);
end;

procedure TObserverSet.Notify(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
var
  Index: SizeInt;
begin
  for Index := High(FItems) downto 0 do
    if Index < Length(FItems) then FItems[Index].FPOObservedChanged(Sender, Operation, Data);
end;
