from harness import llm

fact = {"role": "user", "content": "My dog's name is `Biscuit`."}
question = {"role": "user", "content": "What is my dog's name?"}

print(llm.chat([fact]).content)
print(llm.chat([question]).content)
