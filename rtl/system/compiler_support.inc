{ Every routine that compiled code calls without naming it, and the layouts both sides rely on.

  Conventions:
  - A managed value (string, dynamic array, interface) travels as a raw Pointer, so a call counts
    no references of its own. A source is borrowed. Comparisons and concat_many keep no
    reference to one, so theirs may lie on the stack.
  - The destination comes first. A managed destination holds a valid value (nil will do), which is
    released, and it may be the same variable as any source.
  - A short string destination is followed by its Capacity, the N of string[N].
  - CodePage is the declared code page of the destination's type: CP_ACP for AnsiString, CP_NONE
    for RawByteString. WideString is UnicodeString.
  - TypeInfo is the address of type information in FPC's layout.
  - Positions in strings start at 1, in dynamic arrays at 0.
  - Comparisons return a negative number, zero or a positive number. }

type
  { Lies just before the first character, and a zero character follows the last. The empty string
    is nil. A constant has References = -1. }
  PPxxStringHeader = ^TPxxStringHeader;
  TPxxStringHeader = record
    CodePage: Word;
    ElementSize: Word;
    References: SizeInt;
    Length: SizeInt;
  end;

  { Lies just before the first element. The empty array is nil. A constant has References = -1. }
  PPxxArrayHeader = ^TPxxArrayHeader;
  TPxxArrayHeader = record
    References: SizeInt;
    High: SizeInt;
  end;

  { The names of an enumeration, for Write, Read, Str and Val: an array ended by Name = nil. }
  PPxxEnumName = ^TPxxEnumName;
  TPxxEnumName = record
    Value: SizeInt;
    Name: PShortString;
  end;

  { The declared type of a real that is printed, which decides its number of digits. }
  TPxxRealKind = (pxxSingle, pxxDouble, pxxExtended, pxxComp);

  { Either routine may be nil. A unit's finaliser also releases its managed variables. }
  PPxxUnit = ^TPxxUnit;
  TPxxUnit = record
    Initialiser: TProcedure;
    Finaliser: TProcedure;
  end;

  { The front end emits one, as the data symbol 'pxx_program'. Units are in initialisation order
    and do not include System. The last entry belongs to the program itself, and holds its class
    constructors and the release of its variables. Main is the program's statement part. }
  TPxxProgram = record
    Main: TProcedure;
    UnitCount: SizeInt;
    Units: PPxxUnit;
  end;

  { One resourcestring; an expression reads Current. Name is 'unit.identifier' in lower case, and
    Hash may be 0. The front end emits the data symbol 'pxx_resource_strings': an array ended by
    nil, with one pointer for each unit that has any, to that unit's array of PPxxResourceString
    ended by nil. Only ObjPas refers to it, so unused strings are left out of most programs. }
  PPxxResourceString = ^TPxxResourceString;
  TPxxResourceString = record
    Name: Pointer;
    Current: Pointer;
    Original: Pointer;
    Hash: LongWord;
  end;

{ ---- Run-time errors ---- }

procedure pxx_runtime_error(Code: LongInt); noreturn;
procedure pxx_range_error; noreturn;
procedure pxx_overflow_error; noreturn;
procedure pxx_division_error; noreturn;
procedure pxx_assertion_failed(const Message, FileName: ShortString; Line: LongInt);
{ Follows each input or output call under $I+. }
procedure pxx_check_io;

{ ---- Exceptions ----
  Raising pushes the object on the thread's stack of exceptions and jumps to the nearest landing.
  A landing for `finally`, or for managed locals, does its work and calls pxx_resume.
  A landing for `except` tests pxx_exception_is for each `on`, and calls pxx_resume if none fits.
  Every way out of a handler calls pxx_leave_handler, except that an exception escaping from it
  (`raise;` too) goes to a landing that calls pxx_abandon_handler and then pxx_resume. The same
  two calls serve a `finally` part that is left early while an exception is passing through. }

{ Address and Frame are those of `raise ... at`, else nil. }
procedure pxx_raise(Instance: Pointer; Address: CodePointer; Frame: Pointer); noreturn;
{ `raise;` }
procedure pxx_reraise; noreturn;
procedure pxx_resume; noreturn;
{ The exception object if it is an instance of ClassType, else nil. }
function pxx_exception_is(ClassType: Pointer): Pointer;
procedure pxx_leave_handler;
procedure pxx_abandon_handler;
{ The landing of a `safecall` routine turns the exception into its HResult. Instance may be nil. }
function pxx_handle_in_safecall(Instance: Pointer): LongInt;
{ Follows each call of a `safecall` routine. }
procedure pxx_check_safecall(Status: LongInt);

{ ---- Sqrt, Trunc and Round of a real that is narrower than ValReal ---- }

function pxx_square_root(X: Single): Single; intrinsic 'square_root';
function pxx_square_root(X: Double): Double; intrinsic 'square_root';
function pxx_truncate(X: Single): Int64; intrinsic 'float_truncate';
function pxx_truncate(X: Double): Int64; intrinsic 'float_truncate';
function pxx_round(X: Single): Int64; intrinsic 'float_round';
function pxx_round(X: Double): Int64; intrinsic 'float_round';

{ ---- New and Dispose ---- }

function pxx_get_memory(Size: SizeUInt): Pointer; inline;
procedure pxx_free_memory(Block: Pointer); inline;

{ ---- ANSI strings ---- }

procedure pxx_ansi_add_reference(Value: Pointer);
{ Leaves nil. }
procedure pxx_ansi_release(var Value: Pointer);
procedure pxx_ansi_assign(var Destination: Pointer; Source: Pointer);
{ Before a write to a character. Returns the new value. }
function pxx_ansi_unique(var Value: Pointer): Pointer;
procedure pxx_ansi_set_length(var Value: Pointer; Count: SizeInt; CodePage: Word);
procedure pxx_ansi_set_string(var Value: Pointer; Source: PChar; Count: SizeInt; CodePage: Word);
procedure pxx_ansi_set_string(var Value: Pointer; Source: PWideChar; Count: SizeInt; CodePage: Word);
procedure pxx_ansi_append(var Destination: Pointer; Source: Pointer; CodePage: Word);
procedure pxx_ansi_append_char(var Destination: Pointer; Source: Char; CodePage: Word);
procedure pxx_ansi_concat(var Destination: Pointer; Left, Right: Pointer; CodePage: Word);
procedure pxx_ansi_concat_many(var Destination: Pointer; Parts: PPointer; Count: SizeInt;
  CodePage: Word);
function pxx_ansi_compare(Left, Right: Pointer): SizeInt;
function pxx_ansi_equal(Left, Right: Pointer): Boolean;
{ Copy, as a function so that its result is built in place. }
function pxx_ansi_part(Source: Pointer; Index, Count: SizeInt): RawByteString;
procedure pxx_ansi_insert(var Destination: Pointer; Source: Pointer; Index: SizeInt);
procedure pxx_ansi_delete(var Destination: Pointer; Index, Count: SizeInt);
{ PChar(S) and PWideChar(S): never nil. }
function pxx_string_characters(Value: Pointer): Pointer; inline;

{ A `chars` or `widechars` source is a character array of Count elements. A zero-based one ends
  at its first zero character. }
procedure pxx_ansi_from_ansi(var Destination: Pointer; Source: Pointer; CodePage: Word);
procedure pxx_ansi_from_unicode(var Destination: Pointer; Source: Pointer; CodePage: Word);
procedure pxx_ansi_from_short(var Destination: Pointer; const Source: ShortString; CodePage: Word);
procedure pxx_ansi_from_char(var Destination: Pointer; Source: Char; CodePage: Word);
procedure pxx_ansi_from_widechar(var Destination: Pointer; Source: WideChar; CodePage: Word);
procedure pxx_ansi_from_pchar(var Destination: Pointer; Source: PChar; CodePage: Word);
procedure pxx_ansi_from_pwidechar(var Destination: Pointer; Source: PWideChar; CodePage: Word);
procedure pxx_ansi_from_chars(var Destination: Pointer; Source: PChar; Count: SizeInt;
  ZeroBased: Boolean; CodePage: Word);
procedure pxx_ansi_from_widechars(var Destination: Pointer; Source: PWideChar; Count: SizeInt;
  ZeroBased: Boolean; CodePage: Word);

{ ---- Unicode strings ---- }

procedure pxx_unicode_add_reference(Value: Pointer);
procedure pxx_unicode_release(var Value: Pointer);
procedure pxx_unicode_assign(var Destination: Pointer; Source: Pointer);
function pxx_unicode_unique(var Value: Pointer): Pointer;
procedure pxx_unicode_set_length(var Value: Pointer; Count: SizeInt);
procedure pxx_unicode_set_string(var Value: Pointer; Source: PWideChar; Count: SizeInt);
procedure pxx_unicode_set_string(var Value: Pointer; Source: PChar; Count: SizeInt);
procedure pxx_unicode_append(var Destination: Pointer; Source: Pointer);
procedure pxx_unicode_concat(var Destination: Pointer; Left, Right: Pointer);
procedure pxx_unicode_concat_many(var Destination: Pointer; Parts: PPointer; Count: SizeInt);
function pxx_unicode_compare(Left, Right: Pointer): SizeInt;
function pxx_unicode_equal(Left, Right: Pointer): Boolean;
function pxx_unicode_part(Source: Pointer; Index, Count: SizeInt): UnicodeString;
procedure pxx_unicode_insert(var Destination: Pointer; Source: Pointer; Index: SizeInt);
procedure pxx_unicode_delete(var Destination: Pointer; Index, Count: SizeInt);

procedure pxx_unicode_from_ansi(var Destination: Pointer; Source: Pointer);
procedure pxx_unicode_from_short(var Destination: Pointer; const Source: ShortString);
procedure pxx_unicode_from_char(var Destination: Pointer; Source: Char);
procedure pxx_unicode_from_widechar(var Destination: Pointer; Source: WideChar);
procedure pxx_unicode_from_pchar(var Destination: Pointer; Source: PChar);
procedure pxx_unicode_from_pwidechar(var Destination: Pointer; Source: PWideChar);
procedure pxx_unicode_from_chars(var Destination: Pointer; Source: PChar; Count: SizeInt;
  ZeroBased: Boolean);
procedure pxx_unicode_from_widechars(var Destination: Pointer; Source: PWideChar; Count: SizeInt;
  ZeroBased: Boolean);

{ ---- Short strings ---- }

procedure pxx_short_assign(var Destination: ShortString; Capacity: SizeInt;
  const Source: ShortString);
procedure pxx_short_set_length(var Value: ShortString; Capacity, Count: SizeInt);
procedure pxx_short_set_string(var Value: ShortString; Capacity: SizeInt; Source: PChar; Count: SizeInt);
procedure pxx_short_append(var Destination: ShortString; Capacity: SizeInt;
  const Source: ShortString);
procedure pxx_short_concat(var Destination: ShortString; Capacity: SizeInt;
  const Left, Right: ShortString);
{ Parts holds the addresses of Count short strings. }
procedure pxx_short_concat_many(var Destination: ShortString; Capacity: SizeInt; Parts: PPointer;
  Count: SizeInt);
function pxx_short_compare(const Left, Right: ShortString): SizeInt;
function pxx_short_equal(const Left, Right: ShortString): Boolean;
function pxx_short_part(const Source: ShortString; Index, Count: SizeInt): ShortString;
procedure pxx_short_insert(var Destination: ShortString; Capacity: SizeInt;
  const Source: ShortString; Index: SizeInt);
procedure pxx_short_delete(var Destination: ShortString; Index, Count: SizeInt);

procedure pxx_short_from_ansi(var Destination: ShortString; Capacity: SizeInt; Source: Pointer);
procedure pxx_short_from_unicode(var Destination: ShortString; Capacity: SizeInt; Source: Pointer);
procedure pxx_short_from_char(var Destination: ShortString; Capacity: SizeInt; Source: Char);
procedure pxx_short_from_widechar(var Destination: ShortString; Capacity: SizeInt;
  Source: WideChar);
procedure pxx_short_from_pchar(var Destination: ShortString; Capacity: SizeInt; Source: PChar);
procedure pxx_short_from_pwidechar(var Destination: ShortString; Capacity: SizeInt;
  Source: PWideChar);
procedure pxx_short_from_chars(var Destination: ShortString; Capacity: SizeInt; Source: PChar;
  Count: SizeInt; ZeroBased: Boolean);
procedure pxx_short_from_widechars(var Destination: ShortString; Capacity: SizeInt;
  Source: PWideChar; Count: SizeInt; ZeroBased: Boolean);

{ ---- Characters, and character arrays of Capacity elements, which are padded with zeros ---- }

function pxx_char_from_widechar(Source: WideChar): Char;
function pxx_widechar_from_char(Source: Char): WideChar;
procedure pxx_chars_from_ansi(Destination: PChar; Capacity: SizeInt; Source: Pointer);
procedure pxx_chars_from_unicode(Destination: PChar; Capacity: SizeInt; Source: Pointer);
procedure pxx_chars_from_short(Destination: PChar; Capacity: SizeInt; const Source: ShortString);
procedure pxx_widechars_from_ansi(Destination: PWideChar; Capacity: SizeInt; Source: Pointer);
procedure pxx_widechars_from_unicode(Destination: PWideChar; Capacity: SizeInt; Source: Pointer);
procedure pxx_widechars_from_short(Destination: PWideChar; Capacity: SizeInt;
  const Source: ShortString);
function pxx_pchar_length(Source: PChar): SizeInt;
function pxx_pwidechar_length(Source: PWideChar): SizeInt;

{ ---- Dynamic arrays; TypeInfo describes the array, not its elements ---- }

procedure pxx_array_add_reference(Value: Pointer);
{ Leaves nil. }
procedure pxx_array_release(var Value: Pointer; TypeInfo: Pointer);
procedure pxx_array_assign(var Destination: Pointer; Source, TypeInfo: Pointer);
procedure pxx_array_set_length(var Value: Pointer; TypeInfo: Pointer; Count: SizeInt);
{ Lengths has the outermost dimension first. }
procedure pxx_array_set_lengths(var Value: Pointer; TypeInfo: Pointer; Lengths: PSizeInt;
  Dimensions: SizeInt);
{ A missing Index is 0 and a missing Count is High(SizeInt). }
procedure pxx_array_copy(var Destination: Pointer; Source, TypeInfo: Pointer;
  Index, Count: SizeInt);
{ Elements addresses Count elements, of an array of any kind or a single variable. }
procedure pxx_array_from_elements(var Destination: Pointer; TypeInfo, Elements: Pointer;
  Count: SizeInt);
procedure pxx_array_insert(var Destination: Pointer; TypeInfo, Elements: Pointer;
  Count, Index: SizeInt);
procedure pxx_array_delete(var Destination: Pointer; TypeInfo: Pointer; Index, Count: SizeInt);
procedure pxx_array_concat_many(var Destination: Pointer; TypeInfo: Pointer; Parts: PPointer;
  Count: SizeInt);

{ ---- Any value, by its type information; Value is its address ----
  Information for a record or an object may be its full table or its table of managed fields.
  Management operators are called. }

procedure pxx_initialize(Value, TypeInfo: Pointer);
procedure pxx_finalize(Value, TypeInfo: Pointer);
{ After a plain copy of the bytes, as for a value parameter. }
procedure pxx_add_reference(Value, TypeInfo: Pointer);
procedure pxx_copy(Destination, Source, TypeInfo: Pointer);
{ For Count consecutive values of the type. }
procedure pxx_initialize_many(Value, TypeInfo: Pointer; Count: SizeInt);
procedure pxx_finalize_many(Value, TypeInfo: Pointer; Count: SizeInt);
procedure pxx_add_reference_many(Value, TypeInfo: Pointer; Count: SizeInt);

{ ---- Classes ---- }

function pxx_object_is(Instance, ClassType: Pointer): Boolean;
{ Returns Instance, which may be nil; error 219 if it is of another class. }
function pxx_object_as(Instance, ClassType: Pointer): Pointer;
{ The same two for a class reference. }
function pxx_class_is(Candidate, ClassType: Pointer): Boolean;
function pxx_class_as(Candidate, ClassType: Pointer): Pointer;
{ Before a virtual call under $R+ (error 210), and under $OBJECTCHECKS (219 too). }
procedure pxx_check_vmt(Vmt: Pointer);
procedure pxx_check_vmt_inherits(Vmt, Expected: Pointer);
{ Fills the slots of abstract methods. }
procedure pxx_abstract_error;

{ ---- Objects ----
  The VMT of an object is its size, the negated size, the parent's VMT and the virtual methods.
  A constructor gets Self and a hidden Vmt, which is nil in a call through `inherited`, and starts
  with Self := pxx_construct(Self, Vmt, offset of the VMT field); it returns at once if that gives
  nil. New passes Self = nil and the instance is allocated here. `Fail` calls pxx_construct_failed
  with the same Vmt variable, which remembers an allocation, and returns nil.
  A destructor's hidden Vmt is not nil when Dispose calls it; it ends with pxx_destruct. }

function pxx_construct(Instance: Pointer; var Vmt: Pointer; VmtOffset: SizeInt): Pointer;
procedure pxx_construct_failed(Instance, Vmt: Pointer; VmtOffset: SizeInt);
procedure pxx_destruct(Instance, Vmt: Pointer; VmtOffset: SizeInt);

{ ---- Interfaces; a failed `as` is error 219 ---- }

procedure pxx_interface_add_reference(Value: Pointer);
{ Leaves nil. }
procedure pxx_interface_release(var Value: Pointer);
procedure pxx_interface_assign(var Destination: Pointer; Source: Pointer);
function pxx_interface_is_interface(Source: Pointer; Guid: PGuid): Boolean;
procedure pxx_interface_as_interface(var Destination: Pointer; Source: Pointer; Guid: PGuid);
function pxx_interface_is_object(Source, ClassType: Pointer): Boolean;
function pxx_interface_as_object(Source, ClassType: Pointer): Pointer;
{ The cast TSomeClass(AnInterface): nil where `as` would fail. }
function pxx_interface_to_object(Source, ClassType: Pointer): Pointer;
function pxx_object_is_interface(Instance: Pointer; Guid: PGuid): Boolean;
procedure pxx_object_as_interface(var Destination: Pointer; Instance: Pointer; Guid: PGuid);
function pxx_object_is_corba(Instance: Pointer; const Name: ShortString): Boolean;
function pxx_object_as_corba(Instance: Pointer; const Name: ShortString): Pointer;

{ ---- Sets of Size bytes, by address; element numbers count from the set's first bit ---- }

procedure pxx_set_union(Destination, Left, Right: Pointer; Size: SizeInt);
procedure pxx_set_intersection(Destination, Left, Right: Pointer; Size: SizeInt);
procedure pxx_set_difference(Destination, Left, Right: Pointer; Size: SizeInt);
procedure pxx_set_symmetric_difference(Destination, Left, Right: Pointer; Size: SizeInt);
function pxx_set_equal(Left, Right: Pointer; Size: SizeInt): Boolean;
{ Left <= Right }
function pxx_set_subset(Left, Right: Pointer; Size: SizeInt): Boolean;
{ Elements that the set cannot hold are left out. }
procedure pxx_set_include_range(Destination: Pointer; Size, First, Last: SizeInt);
{ Between layouts. Shift is the source's first element less the destination's, in bytes. }
procedure pxx_set_convert(Destination: Pointer; Size: SizeInt; Source: Pointer;
  SourceSize, Shift: SizeInt);

{ ---- Write ----
  One call for each argument, then pxx_write_end or pxx_write_line. Without a file argument the
  file is the variable Output. A missing Width is 0, but pxx_no_width for reals and currency; a
  missing Decimals is -1. }

const
  pxx_no_width = -32767;

procedure pxx_write_signed(var F: Text; Value: Int64; Width: LongInt);
procedure pxx_write_unsigned(var F: Text; Value: QWord; Width: LongInt);
procedure pxx_write_boolean(var F: Text; Value: Boolean; Width: LongInt);
procedure pxx_write_char(var F: Text; Value: Char; Width: LongInt);
procedure pxx_write_widechar(var F: Text; Value: WideChar; Width: LongInt);
procedure pxx_write_short(var F: Text; const Value: ShortString; Width: LongInt);
procedure pxx_write_ansi(var F: Text; Value: Pointer; Width: LongInt);
procedure pxx_write_unicode(var F: Text; Value: Pointer; Width: LongInt);
procedure pxx_write_pchar(var F: Text; Value: PChar; Width: LongInt);
procedure pxx_write_pwidechar(var F: Text; Value: PWideChar; Width: LongInt);
procedure pxx_write_chars(var F: Text; Value: PChar; Count: SizeInt; ZeroBased: Boolean;
  Width: LongInt);
procedure pxx_write_enum(var F: Text; Value: LongInt; Names: PPxxEnumName; Width: LongInt);
procedure pxx_write_real(var F: Text; Value: ValReal; Kind: TPxxRealKind;
  Width, Decimals: LongInt);
procedure pxx_write_currency(var F: Text; Value: Currency; Width, Decimals: LongInt);
{ Value is the address of the variant. }
procedure pxx_write_variant(var F: Text; Value: Pointer; Width: LongInt);
procedure pxx_write_end(var F: Text);
procedure pxx_write_line(var F: Text);

{ ---- Read ----
  One call for each argument, then pxx_read_line for ReadLn. Without a file argument the file is
  the variable Input. The caller converts a result to the variable's type, as in an assignment. }

function pxx_read_signed(var F: Text): Int64;
function pxx_read_unsigned(var F: Text): QWord;
function pxx_read_real(var F: Text): ValReal;
function pxx_read_currency(var F: Text): Currency;
function pxx_read_char(var F: Text): Char;
function pxx_read_widechar(var F: Text): WideChar;
function pxx_read_enum(var F: Text; Names: PPxxEnumName): LongInt;
procedure pxx_read_short(var F: Text; var Destination: ShortString; Capacity: SizeInt);
procedure pxx_read_ansi(var F: Text; var Destination: Pointer; CodePage: Word);
procedure pxx_read_unicode(var F: Text; var Destination: Pointer);
procedure pxx_read_pchar(var F: Text; Destination: PChar);
procedure pxx_read_chars(var F: Text; Destination: PChar; Capacity: SizeInt; ZeroBased: Boolean);
procedure pxx_read_line(var F: Text);

{ ---- Files in the modes iso and extendedpascal ----
  Text is cut to its Width, which is -1 if it is missing. The last two give the address of F^. }

procedure pxx_iso_write_text(var F: Text; const Value: RawByteString; Width: LongInt);
procedure pxx_iso_write_boolean(var F: Text; Value: Boolean; Width: LongInt);
procedure pxx_iso_write_real(var F: Text; Value: ValReal; Kind: TPxxRealKind;
  Width, Decimals: LongInt);
function pxx_iso_read_char(var F: Text): Char;
function pxx_iso_read_signed(var F: Text): Int64;
function pxx_iso_read_unsigned(var F: Text): QWord;
function pxx_iso_read_real(var F: Text): ValReal;
function pxx_iso_text_buffer(var F: Text): PChar;
function pxx_iso_typed_buffer(F: Pointer; Size: SizeInt): Pointer;

{ ---- `goto` from a routine to the main block, or to a unit's initialisation ---- }

var
  pxx_section_jump: jmp_buf;

{ ---- WriteStr and ReadStr ----
  F is a temporary, used as in Write or Read after this call. After pxx_write_end the text is in
  Buffer, a temporary AnsiString that the caller assigns to the real destination. Source is an
  AnsiString that must outlive the reading. }

procedure pxx_writestr_begin(var F: Text; var Buffer: Pointer);
procedure pxx_readstr_begin(var F: Text; Source: Pointer);

{ ---- Typed files, by address ---- }

procedure pxx_typed_reset(F: Pointer; RecordSize: SizeInt);
procedure pxx_typed_rewrite(F: Pointer; RecordSize: SizeInt);
procedure pxx_typed_read(F, Destination: Pointer; Size: SizeInt);
procedure pxx_typed_write(F, Source: Pointer; Size: SizeInt);

{ ---- Str ----
  Width and Decimals are as in Write. For another kind of destination the caller goes through a
  temporary ShortString. }

procedure pxx_str_signed(var Destination: ShortString; Capacity: SizeInt; Value: Int64;
  Width: LongInt);
procedure pxx_str_unsigned(var Destination: ShortString; Capacity: SizeInt; Value: QWord;
  Width: LongInt);
procedure pxx_str_boolean(var Destination: ShortString; Capacity: SizeInt; Value: Boolean;
  Width: LongInt);
procedure pxx_str_enum(var Destination: ShortString; Capacity: SizeInt; Value: LongInt;
  Names: PPxxEnumName; Width: LongInt);
procedure pxx_str_real(var Destination: ShortString; Capacity: SizeInt; Value: ValReal;
  Kind: TPxxRealKind; Width, Decimals: LongInt);
procedure pxx_str_currency(var Destination: ShortString; Capacity: SizeInt; Value: Currency;
  Width, Decimals: LongInt);

{ ---- Val ----
  Source addresses Count characters; a Unicode source goes through a temporary AnsiString. Code
  becomes 0, or the position of the fault. Size is that of the destination variable. The caller
  converts the result and Code to the variables' types. }

function pxx_val_signed(Source: PChar; Count, Size: SizeInt; out Code: SizeInt): Int64;
function pxx_val_unsigned(Source: PChar; Count, Size: SizeInt; out Code: SizeInt): QWord;
function pxx_val_real(Source: PChar; Count: SizeInt; out Code: SizeInt): ValReal;
function pxx_val_currency(Source: PChar; Count: SizeInt; out Code: SizeInt): Currency;
function pxx_val_enum(Source: PChar; Count: SizeInt; Names: PPxxEnumName;
  out Code: SizeInt): LongInt;

{ ---- Variants, by address ----
  Zeroed bytes are an empty variant. Conversions from and to simple types and all operators are
  ordinary overloaded operators of System, as in FPC. They need the unit Variants. }

procedure pxx_variant_add_reference(Value: Pointer);
{ Leaves it empty. }
procedure pxx_variant_release(Value: Pointer);
procedure pxx_variant_assign(Destination, Source: Pointer);
procedure pxx_variant_from_array(Destination, Source, TypeInfo: Pointer);
procedure pxx_array_from_variant(var Destination: Pointer; Source, TypeInfo: Pointer);
procedure pxx_variant_from_interface(Destination, Source: Pointer);
procedure pxx_interface_from_variant(var Destination: Pointer; Source: Pointer);
procedure pxx_variant_from_dispatch(Destination, Source: Pointer);
procedure pxx_dispatch_from_variant(var Destination: Pointer; Source: Pointer);
{ V[I, J], read and written. }
procedure pxx_variant_get_element(Destination, Source: Pointer; Indices: PLongInt; Count: SizeInt);
procedure pxx_variant_put_element(Destination, Value: Pointer; Indices: PLongInt; Count: SizeInt);
{ V.Name(Arguments), with FPC's TCallDesc. Destination is nil if the result is not used. }
procedure pxx_variant_invoke(Destination, Source, CallDescription, Arguments: Pointer);

{ With -Ct, on a target whose stack has no guard: starts each routine. }
procedure pxx_check_stack;

{$if not defined(FPC_HAS_TYPE_EXTENDED) and not defined(FPUSOFT)}
{ With -CE: raises the unmasked floating-point exceptions that the CPU has noted. }
procedure pxx_check_float_status;
{$endif}

{$ifdef PXX_PIC}
{ What to add to the address of a thread variable, to get this thread's copy. }
function pxx_thread_shift: PtrInt;
{$endif}

{ In FPC these intrinsics are ordinary functions. They compete with a program's own overloads of their names. }
function pxx_overload_abs(X: LongInt): LongInt; inline;
function pxx_overload_abs(X: Int64): Int64; inline;
function pxx_overload_abs(X: ValReal): ValReal; inline;
function pxx_overload_sqr(X: LongInt): LongInt; inline;
function pxx_overload_sqr(X: Int64): Int64; inline;
function pxx_overload_sqr(X: QWord): QWord; inline;
function pxx_overload_sqr(X: ValReal): ValReal; inline;
function pxx_overload_odd(X: Int64): Boolean; inline;
function pxx_overload_odd(X: QWord): Boolean; inline;
function pxx_overload_chr(X: Byte): Char; inline;
