{ Pointer arithmetic counts elements, and character arrays stand for their address. }
program pointers;
{$mode objfpc}

var
  numbers: array[0..4] of LongInt = (10, 20, 30, 40, 50);
  letters: array[0..5] of Char = 'hello';
  p, q: PLongInt;
  text: PChar;
  raw: Pointer;
begin
  p := @numbers[0];
  q := p + 3;
  WriteLn(q^, ' ', (q - 1)^, ' ', q[-2], ' ', q - p, ' ', (1 + p)^, ' ', p < q, ' ', p = q);
  raw := q;
  WriteLn(raw - Pointer(p), ' ', PLongInt(raw + 4)^);
  p[1] := 21;
  text := letters + 1;
  WriteLn(numbers[1], ' ', text, ' ', text - letters, ' ', text = 'ello', ' ', text[1]);
end.
