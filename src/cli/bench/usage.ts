export const BENCH_USAGE = `Usage: harness-lab bench COMMAND

The stages, in order:
  init DIR        Write DIR/my_harness.py      [--example no-memory|latest|retrieval|dated-retrieval]
  prepare DIR     Load it and begin a run      [--pack quick|full] [--model NAME] [--new]
  ingest DIR      Feed it every history        [--model NAME] [--confirm-paid-calls] [--no-cache]
  evaluate DIR    Run the tests, and score     [the same, and --json]
  package DIR     Write DIR/submission.zip     (full pack only)

Others:
  status DIR                The run's progress, and the scores of earlier runs
  show DIR PERSONA TEST     One test's checks, trace and the messages that it depended on
  settle DIR                Roll back an interaction that a killed runner left in flight
  release                   Print the synthetic data as one JSON value   [--pack quick|full]
  apps                      Serve the apps over MCP on stdio             [--persona NAME] [--log FILE]

Without --model, a run uses the practice model, a simulator. To resume a stage, run it again.
Exit status: 0 done, whatever the score; 2 refused, with the cause on stderr.`;
