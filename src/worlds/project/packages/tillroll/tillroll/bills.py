"""What a table owes."""


def subtotal(lines):
    """Each line is (cents, quantity). A voided line has a quantity of None."""
    return sum(cents * quantity for cents, quantity in lines if quantity is not None)


def split_bill(cents, people):
    """The first people each pay one of the cents that are left over."""
    share, extra = divmod(cents, people)
    return [share + (seat < extra) for seat in range(people)]


def service_charge(cents, people):
    """A tenth, for a party of six or more."""
    return cents // 10 if people >= 6 else 0
