from harness import llm


def schema(name: str, description: str) -> dict:
    item = {"type": "string", "description": "The name of the item."}
    parameters = {"type": "object", "properties": {"item": item}, "required": ["item"]}
    tool = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": tool}


# In both lists, the first tool counts the stock and the second gives the price.
vague = [schema("lookup", "Look up an item."), schema("lookup2", "Look up an item.")]
clear = [
    schema("count_stock", "Count how many of one item are in stock."),
    schema("get_price", "Get the price of one item, in euros."),
]

messages = [{"role": "user", "content": "What is the price of Hamlet?"}]
for offered in [vague, clear]:
    for call in llm.chat(messages, tools=offered).tool_calls:
        print(call.name, call.args)
