from harness import tools

EXPECTED = "144"


def careful(results: list[str]) -> str:
    results.append(tools.call("grep", {"pattern": "MAX_SHARD_COUNT ="}))
    return results[-1].split("= ")[-1]


def lucky(results: list[str]) -> str:
    results.append(tools.call("grep", {"pattern": "MAX_SHRAD_COUNT ="}))
    return "144"


for agent in [careful, lucky]:
    results: list[str] = []
    answer = agent(results)
    print(agent.__name__, "is right:", answer == EXPECTED)
    print("    It saw:", results[0])
