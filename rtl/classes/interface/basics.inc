{ Constants, small types, exceptions and observers. Opens the type section of the classes. }

const
  MaxListSize = MaxInt div 16;
  scShift = $2000;
  scCtrl = $4000;
  scAlt = $8000;
  scNone = 0;
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;
  fmCreate = $FF00;
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  toEOF = Char(0);
  toSymbol = Char(1);
  toString = Char(2);
  toInteger = Char(3);
  toFloat = Char(4);
  toWString = Char(5);
  FilerSignature: array[1..4] of Char = 'TPF0';
  SGUIDObserved = '{663C603C-3F3C-4CC5-823C-AC8079F979E5}';
  SGUIDObserver = '{BC7376EA-199C-4C2A-8684-F4805F0691CA}';
  BitShift = 5;
  Mask = 31;
  MaxBitFlags = $7FFFFFE0;
  MaxBitRec = MaxBitFlags div 32;

type
  HRSRC = TFPResourceHandle;
  THandle = System.THandle;
  HModule = System.HModule;
  TComponentName = string;
  TPoint = Types.TPoint;
  TRect = Types.TRect;
  TSmallPoint = Types.TSmallPoint;
  TDuplicates = Types.TDuplicates;
  TSeekOrigin = (soBeginning, soCurrent, soEnd);
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TLeftRight = taLeftJustify..taRightJustify;
  TVerticalAlignment = (taAlignTop, taAlignBottom, taVerticalCenter);
  TTopBottom = taAlignTop..taAlignBottom;
  TBiDiMode = (bdLeftToRight, bdRightToLeft, bdRightToLeftNoAlign, bdRightToLeftReadingOnly);
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper, ssHyper, ssAltGr,
    ssCaps, ssNum, ssScroll, ssTriple, ssQuad, ssExtra1, ssExtra2);
  TShiftState = set of TShiftStateEnum;
  THelpContext = -MaxLongInt..MaxLongInt;
  THelpType = (htKeyword, htContext);
  TShortCut = Low(Word)..High(Word);
  TNotifyEvent = procedure(Sender: TObject) of object;
  THelpEvent = function(Command: Word; Data: LongInt; var CallHelp: Boolean): Boolean of object;
  TGetStrProc = procedure(const S: string) of object;

  EStreamError = class(Exception);
  EResNotFound = class(Exception);
  EListError = class(Exception);
  EBitsError = class(Exception);
  EStringListError = class(Exception);
  EComponentError = class(Exception);
  EParserError = class(Exception);
  EInvalidOperation = class(Exception);
  EObserver = class(Exception);
  EThread = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EClassNotFound = class(EFilerError);
  EMethodNotFound = class(EFilerError);
  EInvalidImage = class(EFilerError);
  EThreadExternalException = class(EThread);
  EThreadDestroyCalled = class(EThread);
  EOutOfResources = class(EOutOfMemory);
  TExceptionClass = class of Exception;

  TFPObservedOperation = (ooChange, ooFree, ooAddItem, ooDeleteItem, ooCustom);

  {$interfaces corba}
  IFPObserved = interface
    [SGUIDObserved]
    procedure FPOAttachObserver(AObserver: TObject);
    procedure FPODetachObserver(AObserver: TObject);
    procedure FPONotifyObservers(ASender: TObject; AOperation: TFPObservedOperation; Data: Pointer);
  end;

  IFPObserver = interface
    [SGUIDObserver]
    procedure FPOObservedChanged(ASender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
  {$interfaces com}

  { Not part of FPC's interface: the observers of one object. }
  TObserverSet = record
  private
    FItems: array of IFPObserver;
    procedure Attach(Observer: TObject);
    procedure Detach(Observer: TObject);
    procedure Notify(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;

  TStream = class;
  TFiler = class;
  TReader = class;
  TWriter = class;
  {$push}{$M+}
  TComponent = class;
  TCollection = class;
  TStrings = class;
  TStringList = class;
  TBasicAction = class;
  {$pop}
  TComponentClass = class of TComponent;
  TComponentState = set of (csLoading, csReading, csWriting, csDestroying, csDesigning, csAncestor, csUpdating,
    csFixups, csFreeNotification, csInline, csDesignInstance);
