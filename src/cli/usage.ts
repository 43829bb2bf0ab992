export const USAGE = `Usage:
  harness-lab [serve] [--port N]    Serve the course on this computer
  harness-lab run PROBLEM [FILE]    Score FILE, or the starter, on a problem such as 01
  harness-lab trace FILE            Print a downloaded trace, and its diagnosis
  harness-lab bench --help          The memory bench

Options of run:
  --exec COMMAND  Score a program of any kind, in place of FILE
  --submit        Hidden tasks in place of the visible ones
  --seed N        Another draw of tasks
  --repo PATH     A folder, .zip or .tar.gz in place of the practice repository
  --model NAME    A real model, through OPENAI_BASE_URL and OPENAI_API_KEY
  --no-cache      Ask a real model again, even for a request that it has answered
  --trace         Print each visible task's trace
  --save FILE     Write the first failed task's trace, to read again with "harness-lab trace"
  --json          One JSON object on stdout, and nothing else

Exit status: 0 the bar is cleared, 1 it is not, 2 there is no score.`;
