"""Turning what a save holds back into a Session, if it fits the content."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from game.content.loader import Content
from game.content.mods import manifest_in, open_mod
from game.content.problems import BadFile
from game.rules.catalogue import Catalogue
from game.rules.engine import Engine
from game.rules.game import Game
from game.rules.invariants import state_faults
from game.rules.setup import MAX_SEATS
from game.rules.state import State
from game.rules.terms import Source
from game.session.reading import Saved
from game.session.recording import Recording
from game.session.savefile import ModUsed
from game.session.session import Session, unknown_player


def find_mods(path: Path, used: Sequence[ModUsed], given: Sequence[Path]) -> list[Path]:
    """The folder of each mod that a save uses: one that is given, or else where it was."""
    offered = [open_mod(folder) for folder in given]
    folders = []
    for mod in used:
        matches = [other.source for other in offered if other.id == mod.id]
        matches += [other.source for other in offered if other.manifest.name == mod.name]
        if not matches and not _holds_a_mod(Path(mod.folder)):
            raise BadFile.at(
                path,
                "",
                f'it needs the mod "{mod.name}" {mod.version}, which is no longer in '
                f"{mod.folder}. Put it back, or give its folder with --mod",
            )
        folders.append(matches[0] if matches else Path(mod.folder))
    return folders


def _holds_a_mod(folder: Path) -> bool:
    try:
        return folder.is_file() or bool(manifest_in(folder))
    except OSError:
        return False


def misfit(saved: Saved, catalogue: Catalogue) -> str:
    """The first reason why a save cannot be played with this content, or nothing."""
    state, players = saved.slot.position.start, saved.slot.players
    if not 1 <= len(state.seats) == len(players) <= MAX_SEATS:
        return f"it has {len(state.seats)} seats and {len(players)} players"
    if fault := unknown_player(players) or unknown_name(state, catalogue):
        return fault
    if set(state.decks) != set(catalogue.decks):
        return "its decks are not this game's"
    return next(iter(state_faults(Game(catalogue, state))), "")


def unknown_name(state: State, catalogue: Catalogue) -> str:
    game = Game(catalogue, state)
    mortals = game.mortals(0)
    lasting = state.lasting + [status for mortal in mortals for status in mortal.statuses]
    cards = [card for zone in game.zones() for card in zone] + [*state.counters, *state.seen]
    spaces = [*state.board, *state.loose_gold, *(mortal.space for mortal in mortals)]
    spaces += [seat.estate.space for seat in state.seats if seat.estate]
    characters = [seat.character for seat in state.seats if seat.character]
    divinities = [seat.divinity for seat in state.seats if seat.divinity]
    seats = [state.first_seat, state.turn.seat, *(state.winners or ()), *state.laid.values()]
    seats += [n for divinity in divinities for n in (divinity.seat, divinity.servant or 0)]
    seats_at_work, cards_at_work = _at_work(state)
    seats += seats_at_work
    named: list[tuple[str, Iterable[object], Iterable[object]]] = [
        ("card", cards, catalogue.copies),
        ("card", cards_at_work, catalogue.faces),
        ("space", spaces + [status.space for status in lasting if status.space], catalogue.spaces),
        ("Character", characters + [mortal.character for mortal in mortals], catalogue.characters),
        ("role", [divinity.role for divinity in divinities], catalogue.divinities),
        ("status", [status.status for status in lasting], catalogue.statuses),
        ("ending", filter(None, [state.ending, *state.past_endings]), catalogue.endings),
        ("Region", [status.region for status in lasting if status.region], catalogue.regions),
        ("seat", seats + [mortal.seat for mortal in mortals], range(len(state.seats))),
    ]
    for kind, names, known in named:
        for name in names:
            if name not in known:
                return f'there is no {kind} "{name}"'
    return ""


def _at_work(state: State) -> tuple[list[int], list[Source]]:
    """The seats and cards of any fight, Spell or interlude that is under way."""
    seats: list[int | None] = []
    cards = [casting.spell for casting in state.casting]
    for casting in state.casting:
        seats += [casting.seat, casting.victim, casting.by]
    for side in (state.fight.first, state.fight.second) if state.fight else ():
        seats.append(side.seat)
        cards += [*(side.weapons or ()), *side.spent, *(foe.source for foe in side.foes)]
    turn = state.turn
    while turn.within:
        turn = turn.within
        seats.append(turn.seat)
    return [seat for seat in seats if seat is not None], cards


def resume(saved: Saved, content: Content) -> tuple[Session, int]:
    """The game at its saved Decision, and how many answers no longer fit the rules."""
    position = saved.slot.position
    _, lost = Engine.resume(content.catalogue, position)
    session = Session(content, position.start, saved.slot.players, saved.header.seed)
    session.places = saved.header.places
    session.journal, session.answers = list(saved.events), list(saved.answers)
    session.recording = Recording(len(saved.events) - len(saved.frames), saved.frames)
    for answer in position.answers[: len(position.answers) - lost]:
        session.advance()
        session.answer(answer.key)
    session.advance()
    return session, lost
