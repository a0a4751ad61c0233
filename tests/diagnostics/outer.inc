{$i inner.inc}
