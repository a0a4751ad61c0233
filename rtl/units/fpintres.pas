{ Under FPC this unit reads the resources that were linked in. Here System does, so it only has to exist. }
unit FpIntRes;

interface

implementation

end.
