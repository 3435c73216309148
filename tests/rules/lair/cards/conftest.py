import pytest

from tests.rules.lair.cards.reading import TUNNEL


@pytest.fixture
def starts(table):
    """The first seat's turn begins: on the Long Descent, unless its plan says where."""

    def starts(first, *others, top=(), sets=("base", "lair", "heroes"), **scenario):
        top = top if isinstance(top, dict) else {"lair": list(top)}
        return table({"at": TUNNEL, **first}, *others, top=top, sets=sets, **scenario)

    return starts


@pytest.fixture
def lands(starts):
    """As `starts`, but they have just landed there."""

    def lands(*seats, **scenario):
        return starts(*seats, begin="encounter", **scenario)

    return lands


@pytest.fixture
def draws(lands):
    """The first seat has just landed, and `card` is the top Lair card."""

    def draws(card, *seats, **scenario):
        return lands(*seats, top=[card], **scenario)

    return draws
