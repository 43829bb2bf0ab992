"for choice in chunk['choices']:  =>  for choice in list(chunk['choices'])[:1]:": A chunk has at most one choice.
