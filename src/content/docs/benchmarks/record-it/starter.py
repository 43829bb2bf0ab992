# ---
# says: "exactly the keys"
# ---
from harness import Response, llm, tools


def as_recorded(resp: Response) -> dict:
    return resp.message


question = {"role": "user", "content": "What is the value of `HELP_WIDTH`?"}
print(as_recorded(llm.chat([question], tools=tools.schemas())))
