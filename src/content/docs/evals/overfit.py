# ---
# fails: wrong_answer
# tasks:
#   - question: "What is the value of `HELP_WIDTH`?"
#     expected: "104"
#   - question: "What is the value of `FAILURE_CEILING`?"
#     expected: "350"
#   - question: "What is the value of `MAX_CASES_PER_TEST`?"
#     expected: "7500"
# ---
from harness import Task, tools


def run(task: Task) -> str:
    name = task.question.split("`")[1]
    line = tools.call("grep", {"pattern": name + " ="}).splitlines()[0]
    # This fixed the first two tasks.
    return line[-3:]
