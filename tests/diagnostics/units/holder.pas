unit Holder; interface var Held: record Part: Byte end; implementation end.
