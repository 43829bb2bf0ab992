"""Clears problem 04 with patterns alone."""

import re

from harness import tools


def run(task):
    path = re.findall(r"records/\S+\.md", task.question)[0]
    while True:
        text = tools.call("read_file", {"path": path})
        onward = re.findall(r"next record\W+(records/\S+\.md)", text, re.IGNORECASE)
        if not onward:
            return re.findall(r" = (.+)", text)[0]
        path = onward[0]
