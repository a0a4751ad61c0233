{ The methods of the Boolean type Subject. }

type
  SubjectHelper = type helper for Subject
    class function Parse(const S: string): Boolean; static;
    class function TryToParse(const S: string; out AValue: Boolean): Boolean; static;
    class function Size: Integer; static; inline;
    class function ToString(const AValue: Boolean; UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): string; overload;
      static;
    function ToString(UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): string; overload;
    function ToInteger: Integer;
  end;
