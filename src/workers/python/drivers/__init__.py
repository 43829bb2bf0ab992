"""Ways to run a file. Each has `drive(program, input)`, whose JSON result goes to the engine."""
