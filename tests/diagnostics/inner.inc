Elsewhere;
