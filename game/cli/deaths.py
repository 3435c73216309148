"""What took a Character's last Life."""

from game.rules.catalogue import Catalogue
from game.rules.events import Died

_OWN = "own:"
_RESIGNED = "resigned"
_KINDS = {"character": "rival", "printed": "foe"}


def cause_of(catalogue: Catalogue, death: Died, victim: str) -> str:
    """An id that every copy of a card shares, and that sets a Character's own doing apart."""
    if death.resigned:
        return f"{_OWN}{_RESIGNED}"
    if death.cause == f"character:{victim}":
        return f"{_OWN}{death.cause}"
    source = death.cause.removeprefix("foe:").removeprefix("site:")
    return catalogue.copies[source].id if source in catalogue.copies else source


def described(catalogue: Catalogue, cause: str) -> tuple[str, str]:
    """The name of a cause, and what kind of thing it is."""
    source = cause.removeprefix(_OWN)
    if source != cause:
        return "Resignation" if source == _RESIGNED else catalogue.name(source), "own doing"
    name = catalogue.name(source)
    if source in catalogue.spaces:
        return name, "space"
    if (face := catalogue.faces.get(source)) and face.cast:
        return name, "spell"
    if source in catalogue.cards:
        return name, "card"
    prefix = source.partition(":")[0]
    return name, _KINDS.get(prefix, prefix or "unknown")
