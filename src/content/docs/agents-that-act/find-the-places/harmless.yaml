"for position in range(len(text)):  =>  for position in range(len(text) + 1):": Nothing but empty text begins at the very end, and `old` is never empty.
