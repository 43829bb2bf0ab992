"for passed, good in zip(verdicts, labels, strict=True):  =>  for passed, good in zip(verdicts, labels):": The two lists are always of one length.
"for passed, good in zip(verdicts, labels, strict=True):  =>  for passed, good in zip(verdicts, labels, strict=False):": The two lists are always of one length.
