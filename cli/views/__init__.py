"""How each kind of result looks on a terminal."""
