from harness import llm

messages = [{"role": "user", "content": "My dog's name is `Biscuit`."}]
resp = llm.chat(messages)

messages.append(resp.message)
messages.append({"role": "user", "content": "What is my dog's name?"})
print(llm.chat(messages).content)
