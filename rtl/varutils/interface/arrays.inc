{ Safe arrays. Their bounds are stored last dimension first, and the first index varies fastest. }

function SafeArrayAllocDescriptor(DimCount: LongWord; var Psa: PVarArray): HResult; stdcall;
function SafeArrayAllocData(Psa: PVarArray): HResult; stdcall;
function SafeArrayCreate(VarType, Dim: DWord; const Bounds: TVarArrayBoundArray): PVarArray; stdcall;
function SafeArrayDestroyData(Psa: PVarArray): HResult; stdcall;
function SafeArrayDestroyDescriptor(Psa: PVarArray): HResult; stdcall;
function SafeArrayDestroy(Psa: PVarArray): HResult; stdcall;
function SafeArrayCopyData(Psa, PsaOut: PVarArray): HResult; stdcall;
function SafeArrayCopy(Psa: PVarArray; var PsaOut: PVarArray): HResult; stdcall;
function SafeArrayRedim(Psa: PVarArray; const NewBound: TVarArrayBound): HResult; stdcall;
function SafeArrayGetDim(Psa: PVarArray): HResult; stdcall;
function SafeArrayGetElemSize(Psa: PVarArray): LongWord; stdcall;
function SafeArrayGetLBound(Psa: PVarArray; Dim: LongWord; var LBound: LongInt): HResult; stdcall;
function SafeArrayGetUBound(Psa: PVarArray; Dim: LongWord; var UBound: LongInt): HResult; stdcall;
function SafeArrayLock(Psa: PVarArray): HResult; stdcall;
function SafeArrayUnlock(Psa: PVarArray): HResult; stdcall;
function SafeArrayAccessData(Psa: PVarArray; var Data: Pointer): HResult; stdcall;
function SafeArrayUnaccessData(Psa: PVarArray): HResult; stdcall;
function SafeArrayPtrOfIndex(Psa: PVarArray; Indices: PVarArrayCoorArray; var Address: Pointer): HResult; stdcall;
function SafeArrayGetElement(Psa: PVarArray; Indices: PVarArrayCoorArray; Data: Pointer): HResult; stdcall;
{ A string or an interface is passed as itself; anything else, by its address. }
function SafeArrayPutElement(Psa: PVarArray; Indices: PVarArrayCoorArray; const Data: Pointer): HResult; stdcall;
