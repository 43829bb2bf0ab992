"if words and words[0] in ['the', 'our', 'my']:  =>  if words[0] in ['the', 'our', 'my']:": The task does not say what key an empty subject gets.
