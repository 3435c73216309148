"""What each tunnel promises to one who steers as well as their shifts allow."""

from functools import lru_cache

from game.bots.lair.caves import Caves

Reach = tuple[tuple[int, ...], ...]
"""For each face of the die, the faces that it can be made into."""

_MOST_SWEEPS = 40
_SETTLED = 0.01


@lru_cache(maxsize=2048)
def rolling_on(
    caves: Caves,
    reach: Reach,
    ends: tuple[float, ...],
    toll: float,
    landings: tuple[str, ...] = (),
) -> dict[str, float]:
    """The worth of rolling to move from each tunnel, where being outside is worth nothing.

    Each turn costs `toll`. A route stops at a way out, or at a den, for what `ends` says.
    With `landings`, it goes on from a den by the best of them, if that is a loss.
    """
    arrival = dict.fromkeys(caves.faces, 0.0) | dict(zip(caves.dens, ends, strict=True))
    choices = {
        space: [[ways[face - 1] for face in faces] for faces in reach]
        for space, ways in caves.faces.items()
        if space not in caves.dens
    }
    rolling = dict.fromkeys(choices, 0.0)
    for _ in range(_MOST_SWEEPS):
        change = 0.0
        for space, rolls in choices.items():
            found = sum([max([arrival[to] for to in tos]) for tos in rolls]) / len(rolls) - toll
            change = max(change, abs(found - rolling[space]))
            rolling[space] = found
            if space in caves.exits:
                found = max(found, -toll)
            if space in caves.rides:
                found = max(found, arrival[caves.rides[space]])
            arrival[space] = found
        if landings:
            onward = min(0.0, max([arrival[space] for space in landings]))
            arrival.update(zip(caves.dens, [end + onward for end in ends], strict=True))
        if change < _SETTLED:
            break
    return rolling
