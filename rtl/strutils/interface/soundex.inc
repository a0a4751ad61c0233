{ Soundex: a code that names which sound alike share. }

type
  TSoundexLength = 1..MaxInt;
  TSoundexIntLength = 1..8;
  TCompareTextProc = function(const AText, AOther: string): Boolean;

function Soundex(const AText: string; ALength: TSoundexLength): string;
function Soundex(const AText: string): string;
function SoundexInt(const AText: string; ALength: TSoundexIntLength): Integer;
function SoundexInt(const AText: string): Integer;
function DecodeSoundexInt(AValue: Integer): string;
function SoundexWord(const AText: string): Word;
function DecodeSoundexWord(AValue: Word): string;
function SoundexSimilar(const AText, AOther: string; ALength: TSoundexLength): Boolean;
function SoundexSimilar(const AText, AOther: string): Boolean;
function SoundexCompare(const AText, AOther: string; ALength: TSoundexLength): Integer;
function SoundexCompare(const AText, AOther: string): Integer;
function SoundexProc(const AText, AOther: string): Boolean;

const
  AnsiResemblesProc: TCompareTextProc = @SoundexProc;
  ResemblesProc: TCompareTextProc = @SoundexProc;

function AnsiResemblesText(const AText, AOther: string): Boolean;
function ResemblesText(const AText, AOther: string): Boolean;
