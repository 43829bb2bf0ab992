DOWN_UNTIL = 6


def ask_five_times(first_wait: float) -> None:
    clock, wait = 0.0, first_wait
    for _ in range(5):
        status = 200 if clock >= DOWN_UNTIL else 503  # 200 means that it worked.
        print(f"  At {clock:.1f} s: {status}")
        if status == 200:
            return
        clock += 0.1 + wait  # A failed request takes a tenth of a second.
        wait *= 2
    print("  Gave up.")


print("With no wait")
ask_five_times(0)
print("With a wait that doubles")
ask_five_times(1)
