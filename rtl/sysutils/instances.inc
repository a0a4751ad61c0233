{ Includes each shared text once for every type that it serves: its declarations if DECLARATIONS is defined,
  otherwise its bodies. }

{$undef WIDE_TEXT}{$define TextChar := AnsiChar}{$define PTextChar := PAnsiChar}{$define TextString := AnsiString}
{$define TextReplace := StringReplace}{$define TextUpperCase := AnsiUpperCase}{$define TextFormat := Format}
{$define TextFmtStr := FmtStr}{$define TextFormatBuf := FormatBuf}
{$define TextAlloc := StrAlloc}{$define PathString := RawByteString}{$define TextBuilder := TAnsiStringBuilder}
{$define TextCharArray := TCharArray}
{$ifdef DECLARATIONS}{$I interface/pchars.inc}{$I interface/editing.inc}{$I interface/format.inc}{$I
  interface/paths.inc}{$I interface/builder.inc}
{$else}{$I pchars.inc}{$I editing.inc}{$I format.inc}{$I paths.inc}{$I builder.inc}{$endif}

{$define WIDE_TEXT}{$define TextChar := WideChar}{$define PTextChar := PWideChar}{$define TextString := UnicodeString}
{$define TextReplace := UnicodeStringReplace}{$define TextUpperCase := UnicodeUpperCase}
{$define TextFormat := UnicodeFormat}{$define TextFmtStr := UnicodeFmtStr}{$define TextFormatBuf := UnicodeFormatBuf}
{$define TextAlloc := WideStrAlloc}{$define PathString := UnicodeString}{$define TextBuilder := TUnicodeStringBuilder}
{$define TextCharArray := TUnicodeCharArray}
{$ifdef DECLARATIONS}{$I interface/pchars.inc}{$I interface/editing.inc}{$I interface/format.inc}{$I
  interface/paths.inc}{$I interface/builder.inc}
{$else}{$I pchars.inc}{$I editing.inc}{$I format.inc}{$I paths.inc}{$I builder.inc}{$endif}

{$define TextChar := WideChar}{$define PTextChar := PWideChar}{$define TextString := WideString}
{$define TextReplace := WideStringReplace}{$define TextUpperCase := WideUpperCase}{$define TextFormat := WideFormat}
{$define TextFmtStr := WideFmtStr}{$define TextFormatBuf := WideFormatBuf}
{$ifdef DECLARATIONS}{$I interface/editing.inc}{$I interface/format.inc}
{$else}{$I editing.inc}{$I format.inc}{$endif}

{$define SubjectHelper := TByteHelper}{$define Subject := Byte}{$define Unsigned := Byte}{$define BitIndex :=
  TByteBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TShortIntHelper}{$define Subject := ShortInt}{$define Unsigned := Byte}
{$define BitIndex := TShortIntBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TWordHelper}{$define Subject := Word}{$define Unsigned := Word}{$define BitIndex :=
  TWordBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TSmallIntHelper}{$define Subject := SmallInt}{$define Unsigned := Word}
{$define BitIndex := TSmallIntBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TCardinalHelper}{$define Subject := Cardinal}{$define Unsigned := Cardinal}
{$define BitIndex := TCardinalBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TIntegerHelper}{$define Subject := Integer}{$define Unsigned := Cardinal}
{$define BitIndex := TIntegerBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TQWordHelper}{$define Subject := QWord}{$define Unsigned := QWord}
{$define BitIndex := TQWordBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TInt64Helper}{$define Subject := Int64}{$define Unsigned := QWord}
{$define BitIndex := TInt64BitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TNativeUIntHelper}{$define Subject := NativeUInt}{$define Unsigned := NativeUInt}
{$define BitIndex := TNativeUIntBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}
{$define SubjectHelper := TNativeIntHelper}{$define Subject := NativeInt}{$define Unsigned := NativeUInt}
{$define BitIndex := TNativeIntBitIndex}
{$ifdef DECLARATIONS}{$I interface/ordinal_helper.inc}{$else}{$I ordinal_helper.inc}{$endif}

{$define SubjectHelper := TBooleanHelper}{$define Subject := Boolean}
{$ifdef DECLARATIONS}{$I interface/boolean_helper.inc}{$else}{$I boolean_helper.inc}{$endif}
{$define SubjectHelper := TByteBoolHelper}{$define Subject := ByteBool}
{$ifdef DECLARATIONS}{$I interface/boolean_helper.inc}{$else}{$I boolean_helper.inc}{$endif}
{$define SubjectHelper := TWordBoolHelper}{$define Subject := WordBool}
{$ifdef DECLARATIONS}{$I interface/boolean_helper.inc}{$else}{$I boolean_helper.inc}{$endif}
{$define SubjectHelper := TLongBoolHelper}{$define Subject := LongBool}
{$ifdef DECLARATIONS}{$I interface/boolean_helper.inc}{$else}{$I boolean_helper.inc}{$endif}

{$define SubjectHelper := TSingleHelper}{$define Subject := Single}{$define SubjectBits := TSingleRec}
{$define SubjectLeast := 1.4012984643248170709e-45}{$define SubjectMost := 3.4028234663852885981e+38}
{$ifdef DECLARATIONS}{$I interface/float_helper.inc}{$else}{$I float_helper.inc}{$endif}

{$define SubjectHelper := TDoubleHelper}{$define Subject := Double}{$define SubjectBits := TDoubleRec}
{$define SubjectLeast := 4.9406564584124654418e-324}{$define SubjectMost := 1.7976931348623157081e+308}
{$ifdef DECLARATIONS}{$I interface/float_helper.inc}{$else}{$I float_helper.inc}{$endif}

{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define SubjectHelper := TExtendedHelper}{$define Subject := Extended}{$define SubjectBits := TExtended80Rec}
{$define SubjectLeast := 3.64519953188247460253e-4951}{$define SubjectMost := 1.18973149535723176505e+4932}
{$ifdef DECLARATIONS}{$I interface/float_helper.inc}{$else}{$I float_helper.inc}{$endif}
{$endif}
