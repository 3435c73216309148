"""The effect that puts a Character on another space, passing nothing between."""

from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from game.rules.asking import ask
from game.rules.catalogue import Catalogue, settled
from game.rules.definitions import Space
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.forecast import landing_warnings
from game.rules.game import Context, Game, Occasion
from game.rules.lazily import lazily
from game.rules.queries import granted, holds
from game.rules.resolving import cautions, fire, idle, run
from game.rules.scopes import attempt, cut_short
from game.rules.setup import start_of
from game.rules.state import Mortal, Phase
from game.rules.terms import BoardId, PlaceId, Query, RegionId, SpaceId, Travel
from game.rules.travel import abandon_encounter, convey, leaving
from game.rules.vocabulary import Effect, Effects, When
from game.rules.wording import phrase
from game.rules.words import listed, spaced, titled


class Reach(StrEnum):
    """How far a teleport's pick may be."""

    THIS_REGION = auto()  # anywhere in the subject's Region
    FACING = auto()  # across the river


class Picker(StrEnum):
    """Who picks where a teleport leads."""

    CHOOSER = auto()  # whoever is making the effect's choices
    RIGHT = auto()  # the nearest earlier seat still in the game; with none, chance


class Teleport(Effect, frozen=True, cache_hash=True):
    """Go `to` a space, or to any other that is picked and has one of these `kinds` or `tags`.

    The pick is from a `region` or `board` if either is named, and otherwise `within` reach.
    `first` happens once the way is clear, and `then` on arrival. With `encounter = false` the turn
    then ends, and with `alone` no Character may be encountered.
    """

    word: ClassVar[str] = "teleport"
    to: SpaceId = ""
    within: Reach = Reach.THIS_REGION
    region: RegionId = ""
    board: BoardId = ""
    kinds: tuple[PlaceId, ...] = ()
    tags: tuple[str, ...] = ()
    to_start: bool = False  # to their Character's starting space
    same_board: bool = False  # the pick is from the subject's own board
    where: When = ()  # what must hold for someone who stands there
    picked_by: Picker = Picker.CHOOSER  # who picks the space
    by: Travel = Travel.TELEPORT  # the way of travelling, which triggers and spaces may mind
    first: Effects = ()
    then: Effects = ()
    encounter: bool = True
    alone: bool = False

    def _reaches(self, here: Space, there: Space) -> bool:
        if there.region.remote and there.region is not here.region:
            return False
        if self.region or self.board:
            return self.board in ("", there.board) and (not self.region or there.is_in(self.region))
        return there.id in here.facing if self.within is Reach.FACING else there.realm == here.realm

    def destinations(self, game: Game, mortal: Mortal) -> list[str]:
        if granted(game, mortal, Query.IMMOVABLE):
            return []
        if self.to or self.to_start:
            to = game.catalogue.spaces[self.to or start_of(game.catalogue, mortal.character)]
            # A Divinity's card takes nobody past the threshold of the Inner Region (D-35).
            beyond = to.region.sheltered and not to.roads
            return [] if beyond and game.state.turn.within else [to.id]
        spaces = _in_reach(game.catalogue, self._bare, mortal.space)
        return _suitable(game, self.where, mortal, spaces)

    @lazily
    def _bare(self) -> "Teleport":
        """Without the fields that may not be hashable, none of which alters its reach."""
        return replace(self, where=(), first=(), then=())

    def in_reach(self, catalogue: Catalogue, start: str) -> list[str]:
        """Where it could lead from `start`, whoever goes."""
        here = catalogue.spaces[start]
        return [
            space.id
            for space in _fitting(catalogue, self._bare)
            if space is not here
            and self._reaches(here, space)
            and (not self.same_board or space.board == here.board)
        ]

    def fitting(self, catalogue: Catalogue) -> list[Space]:
        """Where it could lead from anywhere."""
        return [
            space
            for space in catalogue.spaces.values()
            if not (space.region.sheltered or space.kind.sealed)
            and self.by not in space.kind.refuses
            and (not self.kinds or space.kind.id in self.kinds or space.id in self.kinds)
            and (not self.tags or any(tag in self.tags for tag in space.kind.tags))
        ]

    def _open_to(self, game: Game, context: Context) -> list[str]:
        """A hoard is entered only by one who picks it, and will encounter it now (L-60)."""
        mortal, spaces = context.subject, game.catalogue.spaces
        own_pick = self.picked_by is Picker.CHOOSER and context.chooser == mortal.seat
        visits = own_pick and self.encounter and game.in_own_turn(mortal)
        found = self.destinations(game, mortal)
        return found if visits else [to for to in found if not spaces[to].kind.hoard]

    def _border(self, game: Game, context: Context, space: str, willing: bool) -> Occasion | None:
        return leaving(
            game, context.subject, space, self.by, willing=willing, source=context.source
        )

    def _certain_border(self, game: Game, context: Context, willing: bool) -> Occasion | None:
        """The Occasion of leaving, if every destination lies outside their Region."""
        spaces, here = self.destinations(game, context.subject), game.space_of(context.subject)
        if not spaces or any(game.catalogue.spaces[to].region is here.region for to in spaces):
            return None
        return self._border(game, context, spaces[0], willing)

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        own_pick = (
            not (self.to or self.to_start)
            and self.picked_by is Picker.CHOOSER
            and context.chooser == mortal.seat
        )
        willing = context.willing or own_pick
        certain = self._certain_border(game, context, willing)
        if not (yield from self._try_to_leave(game, context, certain)):
            return
        space = yield from self._pick(game, context, warn=not certain)
        moved = space not in ("", mortal.space)
        if moved:
            border = None if certain else self._border(game, context, space, willing)
            if not (yield from self._try_to_leave(game, context, border)):
                return
            yield from run(game, self.first, context)
            if game.in_own_turn(mortal):
                game.state.turn.alone = self.alone
            yield from convey(game, mortal, space, self.by, willing=willing)
        yield from run(game, self.then, context)
        if not self.encounter:
            cut_short(game, mortal, Phase.END)
        elif moved:
            abandon_encounter(game, mortal)

    def _try_to_leave(self, game: Game, context: Context, border: Occasion | None) -> Flow[bool]:
        """The try is their move even if it is stopped, unless it leaves them short of the fare."""
        if not border:
            return True
        turn, had_moved = game.state.turn, game.state.turn.moved
        turn.moved = had_moved or game.in_own_turn(context.subject)
        yield from fire(game, context.subject, border)
        if idle(game, self.first, context):
            turn.moved = had_moved
            return False
        return True

    def _pick(self, game: Game, context: Context, *, warn: bool) -> Flow[str]:
        mortal = context.subject
        spaces = self._open_to(game, context)
        if len(spaces) < 2:
            return "".join(spaces)
        if self.picked_by is Picker.RIGHT:
            return (yield from _picked_from_the_right(game, context, spaces))
        options = []
        for to in spaces:
            border = self._border(game, context, to, True) if warn else None
            risks = (
                *landing_warnings(game, mortal, to),
                *(cautions(game, mortal, border) if border else ()),
            )
            options.append(Option(to, Verb.GO, game.name(to), space=to, warnings=risks))
        question = Decision(context.chooser, Question.TELEPORT, "Where to?", source=context.source)
        return (yield from ask(game, question, options)).space

    def idle(self, game: Game, context: Context) -> str:
        if not self._open_to(game, context):
            return "There is nowhere to go."
        return idle(game, self.first, context)

    def cautions(self, game: Game, context: Context) -> list[str]:
        border = self._certain_border(game, context, True)
        return cautions(game, context.subject, border) if border else []

    def describe(self, catalogue: Catalogue) -> str:
        verb = "teleport" if self.by is Travel.TELEPORT else "go"
        kinds = [catalogue.name(k) if k in catalogue.spaces else titled(k) for k in self.kinds]
        sort = listed([*kinds, *map(spaced, self.tags)] or ["space"], "or")
        if self.to:
            where = f"the {catalogue.name(self.to)}"
        elif self.to_start:
            where = "your starting space"
        elif self.region or self.board:
            land = catalogue.regions[self.region].name if self.region else titled(self.board)
            where = f"any {sort} of the {land}"
        elif self.within is Reach.FACING:
            where = "a space across the river"
        else:
            where = f"any other {sort} in this Region"
        where += ", picked by the seat to your right" * (self.picked_by is Picker.RIGHT)
        before = f"{phrase(catalogue, self.first)}, then " if self.first else ""
        after = f", then {phrase(catalogue, self.then)}" if self.then else ""
        ending = "" if self.encounter else ", and your turn ends"
        return f"{before}{verb} to {where}{after}{ending}"


def _suitable(game: Game, where: When, mortal: Mortal, spaces: list[str]) -> list[str]:
    if not where:
        return list(spaces)
    there = replace(mortal, ordeal=None)
    context, found = Context.of(there, ""), []
    for space in spaces:
        there.space = context.source = space
        if holds(game, where, context):
            found.append(space)
    return found


@settled
def _fitting(catalogue: Catalogue, teleport: Teleport) -> list[Space]:
    return teleport.fitting(catalogue)


@settled
def _in_reach(catalogue: Catalogue, teleport: Teleport, start: str) -> list[str]:
    return teleport.in_reach(catalogue, start)


def _picked_from_the_right(game: Game, context: Context, spaces: list[str]) -> Flow[str]:
    mortal, seats = context.subject, game.state.seats
    options = [Option(to, Verb.GO, game.name(to), space=to) for to in spaces]
    prompt = f"Where is {game.who(mortal)} put ashore?"
    for step in range(1, len(seats)):
        seat = (mortal.seat - step) % len(seats)
        if not seats[seat].out:
            question = Decision(
                seat, Question.DESTINATION, prompt, source=context.source, about=mortal.seat
            )
            if choice := (yield from attempt(game, (seat,), ask(game, question, options))):
                return choice.space
    return spaces[game.state.chance.below(len(spaces))]
