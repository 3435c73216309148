"""`talisman preview`: draws one card or board into a PNG, with no display."""

from collections.abc import Collection, Sequence
from pathlib import Path

from game.cli.output import Refusal, say
from game.content.loader import load_content
from game.content.problems import did_you_mean
from game.rules.catalogue import Catalogue
from game.rules.terms import Source
from game.ui import proofing


def preview(kind: str, name: str, out: Path, mods: Sequence[Path]) -> int:
    if out.suffix.lower() != ".png":
        raise Refusal(f"{out}: a preview is a PNG, so its name must end in .png")
    content = load_content(None, mods)
    if kind == "board":
        if name not in content.boards:
            raise _unknown(
                kind, name, content.boards, f"the boards are {', '.join(content.boards)}"
            )
        picture = proofing.board_proof(content, name)
    else:
        picture = proofing.card_proof(content, _source(content.catalogue, name))
    try:
        out.write_bytes(picture)
    except OSError as error:
        raise Refusal(f"{out}: it cannot be written: {error.strerror}") from None
    say(f"Drew {out}")
    return 0


def _source(catalogue: Catalogue, name: str) -> Source:
    """A bare id will do. Where two things share one, a prefix such as `character:` says which."""
    kinds: dict[str, Collection[str]] = {
        "character": catalogue.characters,
        "printed": catalogue.printed,
        "status": catalogue.statuses,
        "deck": catalogue.decks,
    }
    known = {card: card for card in (*catalogue.cards, *catalogue.spaces)}
    for prefix, table in kinds.items():
        for bare in table:
            known[f"{prefix}:{bare}"] = f"{prefix}:{bare}"
            known.setdefault(bare, f"{prefix}:{bare}")
    for space in catalogue.spaces.values():
        known.setdefault(space.kind.id, space.id)
    if name not in known:
        raise _unknown("card", name, known, "`talisman check --json` lists the ids")
    return known[name]


def _unknown(kind: str, name: str, known: Collection[str], otherwise: str) -> Refusal:
    return Refusal(f'there is no {kind} "{name}"{did_you_mean(name, known) or f"; {otherwise}"}')
