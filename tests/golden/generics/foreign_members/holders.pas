unit holders;
{$mode delphi}

interface

type
  TBox<T> = class
  private
    Hidden: T;
  protected
    Guarded: T;
  end;

  TOuter = class
  public type
    TInner = class
    private
      Hidden: Integer;
    end;
  end;

  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
  end;

implementation

end.
