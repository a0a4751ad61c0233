{ The least and the greatest of several values of type Number. }

function MinValue(const Data: PNumber; const N: Integer): Number; overload;
function MaxValue(const Data: PNumber; const N: Integer): Number; overload;
function MinValue(const Data: array of Number): Number; overload;
function MaxValue(const Data: array of Number): Number; overload;
