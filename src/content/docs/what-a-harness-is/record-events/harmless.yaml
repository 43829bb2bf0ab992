"for _ in range(10):  =>  for _ in range(11):": The task leaves the limit on steps open.
"for _ in range(10):  =>  for _ in range(9):": The task leaves the limit on steps open.
"return 'I ran out of steps.'  =>  pass": The task does not say what a run returns at that limit.
