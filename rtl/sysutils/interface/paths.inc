{ Taking apart and joining file names of type PathString. }

function ChangeFileExt(const FileName, Extension: PathString): PathString; overload;
function ExtractFileExt(const FileName: PathString): PathString; overload;
function ExtractFilePath(const FileName: PathString): PathString; overload;
function ExtractFileName(const FileName: PathString): PathString; overload;
function ExtractFileDir(const FileName: PathString): PathString; overload;
{ Unless AllowDriveSeparators is changed, only a path such as //server/share/file has a drive. }
function ExtractFileDrive(const FileName: PathString): PathString; overload;
function ExtractShortPathName(const FileName: PathString): PathString; overload;
function ExpandFileName(const FileName: PathString): PathString; overload;
function ExpandUNCFileName(const FileName: PathString): PathString; overload;
function ExpandFileNameCase(const FileName: PathString; out MatchFound: TFilenameCaseMatch): PathString; overload;
function ExtractRelativePath(const BaseName, DestName: PathString): PathString; overload;
function IsPathDelimiter(const Path: PathString; Index: Integer): Boolean; overload;
function IncludeTrailingPathDelimiter(const Path: PathString): PathString; overload;
function ExcludeTrailingPathDelimiter(const Path: PathString): PathString; overload;
function IncludeTrailingBackslash(const Path: PathString): PathString; overload;
function ExcludeTrailingBackslash(const Path: PathString): PathString; overload;
function IncludeLeadingPathDelimiter(const Path: PathString): PathString; overload;
function ExcludeLeadingPathDelimiter(const Path: PathString): PathString; overload;
procedure DoDirSeparators(var FileName: PathString); overload; rtlproc;
function SetDirSeparators(const FileName: PathString): PathString; overload;
{ Ends each folder of DirName with #0 and points Dirs at the parts that follow a separator. }
function GetDirs(var DirName: PathString; var Dirs: array of PTextChar): LongInt; overload; rtlproc;
function ConcatPaths(const Paths: array of PathString): PathString; overload;
