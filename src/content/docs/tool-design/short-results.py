import json

from harness import llm

record = {
    "status": "ok",
    "request_id": "7f3a9c1e-52b8-4d06-a1f4-93be20c7d815",
    "served_by": "shop-eu-west-2",
    "history": [{"year": year, "price": "2.50"} for year in range(2019, 2023)],
    "current": {"item": "tea", "price": "3.00"},
}

for result in [json.dumps(record, indent=2), "price: 3.00"]:
    resp = llm.chat([{"role": "user", "content": result + "\n\nWhat is the `price`?"}])
    print(resp.usage.prompt_tokens, "tokens:", resp.content)
