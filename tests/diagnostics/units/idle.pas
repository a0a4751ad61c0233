unit Idle; interface const Nobody = 0; implementation end.
