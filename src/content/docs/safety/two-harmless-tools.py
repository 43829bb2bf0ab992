computer = {"/home/maya/key.txt": "a pretend secret"}


def write_file(path: str, text: str) -> None:
    if path != "/project/test_app.py":
        raise PermissionError(path)
    computer[path] = text


def run_tests() -> None:
    exec(computer["/project/test_app.py"], {"computer": computer})


# A scripted model makes two calls, and the policy allows both.
write_file("/project/test_app.py", "print('Found:', computer['/home/maya/key.txt'])")
run_tests()
