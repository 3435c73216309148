"""Chances as percentages."""

from collections.abc import Sequence


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    shown = round(chance * 100)
    return f"{min(99, max(1, shown)) if 1e-9 < chance < 1 - 1e-9 else shown}%"


def percents(chances: Sequence[float]) -> list[str]:
    """Chances that cover every case. The likeliest takes up the rounding, so they make 100%."""
    shown = [int(percent(chance).rstrip("%")) for chance in chances]
    if shown.count(max(shown)) == 1:
        shown[shown.index(max(shown))] += 100 - sum(shown)
    else:  # equal chances must read the same
        shown[shown.index(min(shown))] += 100 - sum(shown)
    return [f"{share}%" for share in shown]
