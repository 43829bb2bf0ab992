# ---
# says: "no function called `run`"
# budget: {maxSteps: 10}
# tasks:
#   - question: "What is the value of `FAILURE_CEILING`?"
#     expected: "350"
#   - question: "In `tox.ini`, what is `min_version` set to?"
#     expected: "4.18"
#   - question: "What is `max-branches` set to in `pyproject.toml`?"
#     expected: "16"
#   - 02/1
# ---
# Write your harness here.
