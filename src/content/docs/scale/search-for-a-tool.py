CATALOGUE = {
    f"{verb}_{thing}": f"{verb} one {thing}"
    for verb in ["get", "create", "update", "cancel", "refund"]
    for thing in ["order", "invoice", "booking", "ticket", "subscription"]
}


def search_tools(query: str) -> list[str] | str:
    def shared(name: str) -> int:
        return len(set(query.lower().split()) & set(CATALOGUE[name].split()))

    best = sorted(filter(shared, CATALOGUE), key=shared, reverse=True)[:3]
    return best or "No tool matches. Try other words, such as get, cancel or refund."


for query in ["cancel a booking", "refund this order", "give money back"]:
    print(f"{query}: {search_tools(query)}")
