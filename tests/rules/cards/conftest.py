import pytest


@pytest.fixture
def lands(table):
    """The first seat has just landed: on the Plains, unless its plan says where."""

    def lands(first, *others, **scenario):
        return table({"at": "main/plains_1", **first}, *others, begin="encounter", **scenario)

    return lands


@pytest.fixture
def draws(lands):
    """The first seat has just landed, and `card` is the top Adventure card."""

    def draws(card, *seats, **scenario):
        return lands(*seats, top=[card], **scenario)

    return draws
