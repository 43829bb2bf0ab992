"if not waiting:  =>  pass": Taking from the empty list raises too, and the task allows any error.
"raise RuntimeError('The script has no more replies.')  =>  pass": Taking from the empty list raises too, and the task allows any error.
"raise RuntimeError('The script has no more replies.')  =>  raise RuntimeError()": The task allows any error, with or without words.
