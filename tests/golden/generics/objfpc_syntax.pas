{ Generic classes, records, arrays, interfaces and routines in FPC's own syntax. }
program objfpc_syntax;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  generic TPair<K, V> = record
    Key: K;
    Value: V;
    function Swapped: V;
  end;
  generic TRow<T> = array[0..1] of T;
  generic ISource<T> = interface
    function Top: T;
  end;
  generic TStack<T> = class(TInterfacedObject, specialize ISource<T>)
  type
    PNode = ^TNode;
    TNode = record Item: T; Next: PNode; end;
  var
    Head: PNode;
    procedure Push(const item: T);
    function Top: T;
    function Me: TStack;
    destructor Destroy; override;
  end;
  generic TCountingStack<T> = class(specialize TStack<T>)
    function Count: Integer;
  end;
  TEntry = specialize TPair<string, Integer>;

function TPair.Swapped: V;
begin
  Result := -Value;
end;

procedure TStack.Push(const item: T);
var
  node: PNode;
begin
  New(node);
  node^.Item := item;
  node^.Next := Head;
  Head := node;
end;

function TStack.Top: T;
begin
  Result := Head^.Item;
end;

function TStack.Me: TStack;
begin
  Result := Self;
end;

destructor TStack.Destroy;
var
  node: PNode;
begin
  while Head <> nil do
  begin
    node := Head;
    Head := node^.Next;
    Dispose(node);
  end;
end;

function TCountingStack.Count: Integer;
var
  node: PNode;
begin
  Result := 0;
  node := Head;
  while node <> nil do
  begin
    Inc(Result);
    node := node^.Next;
  end;
end;

generic function Larger<T>(a, b: T): T;
begin
  if a > b then Result := a else Result := b;
end;

procedure WithLocalType;
type
  TLocal = record Text: string; end;
var
  stack: specialize TStack<TLocal>;
  item: TLocal;
begin
  stack := specialize TStack<TLocal>.Create;
  item.Text := 'local';
  stack.Push(item);
  WriteLn(stack.Top.Text);
  stack.Free;
end;

const
  Row: specialize TRow<Char> = ('a', 'b');
var
  entries: specialize TCountingStack<TEntry>;
  source: specialize ISource<TEntry>;
  entry: TEntry;
begin
  entries := specialize TCountingStack<TEntry>.Create;
  source := entries;
  entry.Key := 'one';
  entry.Value := 1;
  entries.Push(entry);
  entries.Me.Push(entry);
  WriteLn(entries.Count, ' ', source.Top.Key, ' ', source.Top.Swapped, ' ', Row[1]);
  WriteLn(specialize Larger<Integer>(2, 3), ' ', specialize Larger<string>('b', 'a'));
  WriteLn(specialize TStack<Byte>.ClassName);
  WithLocalType;
end.
