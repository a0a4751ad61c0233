{ Collections, streams and resource files of the unit Objects. }
program turbo_vision_objects;
uses
  Objects;

procedure List(Names: PCollection);
var
  Shown: Integer;

  procedure Show(Name: PString);
  begin
    Inc(Shown);
    Write(Shown, ':', Name^, ' ');
  end;

  function IsLong(Name: PString): Boolean;
  begin
    IsLong := Length(Name^) > Shown;
  end;

begin
  Shown := 0;
  Names^.ForEach(@Show);
  WriteLn(PString(Names^.LastThat(@IsLong))^);
end;

var
  Names: PStringCollection;
  Stream: TBufStream;
  Resources: TResourceFile;
  Box, Other: TRect;
  Number: LongInt;
begin
  RegisterObjects;
  New(Names, Init(2, 2));
  Names^.Insert(NewStr('pear'));
  Names^.Insert(NewStr('apple'));
  Names^.Insert(NewStr('yam'));
  Stream.Init('names', stCreate, 8);
  Stream.Put(Names);
  Dispose(Names, Done);
  Stream.Seek(0);
  Names := PStringCollection(Stream.Get);
  WriteLn(Stream.GetSize, ' ', Stream.Status);
  Stream.Read(Number, SizeOf(Number));
  WriteLn(Number, ' ', Stream.Status);
  Stream.Done;
  List(Names);

  Resources.Init(New(PBufStream, Init('names', stCreate, 64)));
  Resources.Put(Names, 'fruit');
  Resources.Done;
  Dispose(Names, Done);
  Resources.Init(New(PDosStream, Init('names', stOpenRead)));
  Names := PStringCollection(Resources.Get(Resources.KeyAt(0)));
  Resources.Done;
  List(Names);
  Dispose(Names, Done);

  Box.Assign(0, 0, 10, 5);
  Other.Assign(4, 2, 20, 20);
  Box.Intersect(Other);
  WriteLn(Box.A.X, ' ', Box.B.Y, ' ', Box.Empty, ' ', Other.Contains(Box.B));
end.
