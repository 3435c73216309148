import pytest

from tests.rules.city.cards.reading import STREET


@pytest.fixture
def lands(city):
    """The first seat has just landed: on Mint Street, unless its plan says where.

    Rats lie under whatever is on `top`, so that a Watch draw finds nothing.
    """

    def lands(first, *others, top=(), **scenario):
        top = top if isinstance(top, dict) else {"city": [*top, "sewer_rats"]}
        return city({"at": STREET, **first}, *others, top=top, begin="encounter", **scenario)

    return lands


@pytest.fixture
def draws(lands):
    """The first seat has just landed, and `card` is the top City card."""

    def draws(card, *seats, **scenario):
        return lands(*seats, top=[card], **scenario)

    return draws


@pytest.fixture
def meets(lands):
    """The first seat has just landed on the Plains, where `card` is drawn from the Adventures."""

    def meets(card, first, *others, **scenario):
        first = {"at": "main/plains_1", **first}
        return lands(first, *others, top={"adventure": [card]}, **scenario)

    return meets
