FILES = {"flat.txt": "Rent is due monthly.", "shop.txt": "Keep the door clear."}
WANTED = ["flat.txt", "shop.txt", "garage.txt"]  # The last one cannot be opened.


def scripted_helper(path: str, admits_failure: bool) -> str:
    if path not in FILES:
        return f"I could not read {path}." if admits_failure else ""
    return f"{path} has a fee." if "fee" in FILES[path] else ""


for admits_failure in [False, True]:
    reports = [scripted_helper(path, admits_failure) for path in WANTED]
    news = " ".join(report for report in reports if report)
    print("With a frank helper:" if admits_failure else "With a quiet helper:")
    print(" ", news or "No contract has a fee.")
