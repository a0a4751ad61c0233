unit Starter; interface implementation initialization Write end.
