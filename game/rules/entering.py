"""Characters coming into the game: at the start, and after a death (B-01 to B-03, B-55)."""

from game.rules import events
from game.rules.asking import ask
from game.rules.cards import leave
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game, Occasion
from game.rules.limits import refusal, shed
from game.rules.resolving import fire, run
from game.rules.scopes import acting, attempt, unwind, whole
from game.rules.setup import new_mortal, withheld
from game.rules.state import Divinity, Estate, Mortal
from game.rules.terms import Moment
from game.rules.vocabulary import Calling

_DEALT_TO_PICK_FROM = 3


def set_up(game: Game) -> Flow[None]:
    seats = game.state.seats
    order = [(game.state.first_seat + step) % len(seats) for step in range(len(seats))]
    order = [number for number in order if not seats[number].divinity]
    for number in order:
        if not seats[number].character:
            taken = [seat.character for seat in seats] + withheld(game.catalogue, seats)
            yield from attempt(game, (number,), _cast_seat(game, number, taken))
    for number in order:
        yield from _enter(game, number)
    callings: dict[Calling, list[Divinity]] = {}
    for divinity in game.divinities(game.state.first_seat):
        callings.setdefault(game.role_of(divinity).plays, []).append(divinity)
    for calling, divinities in callings.items():
        yield from calling.set_up(game, divinities)


def restart(game: Game, number: int) -> Flow[None]:
    taken = [mortal.character for mortal in game.mortals()] + [game.state.seats[number].character]
    yield from attempt(game, (number,), _cast_seat(game, number, taken))
    yield from _enter(game, number)


def _cast_seat(game: Game, number: int, taken: list[str]) -> Flow[None]:
    """Give a seat its Character: dealt, or picked as a house rule allows (H-13)."""
    seat, playable = game.state.seats[number], game.catalogue.playable
    free = [c for c in playable if c not in taken] or [seat.character or playable[0]]
    way = game.catalogue.options.get("character_choice")
    if way != "free":
        count = min(len(free), _DEALT_TO_PICK_FROM if way == "three" else 1)
        free = [free.pop(game.state.chance.below(len(free))) for _ in range(count)]
    options = [
        Option(f"play:{c}", Verb.CHOOSE, game.catalogue.characters[c].name, card=f"character:{c}")
        for c in free
    ]
    question = Decision(number, Question.CHARACTER, "Who will you be?")
    seat.character = (yield from ask(game, question, options)).card.removeprefix("character:")


def _enter(game: Game, number: int) -> Flow[None]:
    seat = game.state.seats[number]
    if not seat.out:
        seat.mortal = mortal = new_mortal(game.catalogue, number, seat.character)
        game.attune(mortal)
        if estate := seat.estate:
            mortal.gold, estate.gold = estate.gold, 0
            mortal.gained_strength, mortal.gained_craft = estate.strength, estate.craft
        yield events.Entered(number, mortal.character, mortal.space)
        yield from acting(game, mortal, _set_out(game, mortal, estate))


def _set_out(game: Game, mortal: Mortal, estate: Estate | None) -> Flow[None]:
    topics = ("later",) if game.state.round else ("first",)
    if Moment.SETTING_OUT in game.catalogue.traits:
        # As one whole, or a gift would refill their Spells before they had drawn their own.
        occasion = Occasion(Moment.SETTING_OUT, mortal.seat, topics=topics)
        yield from whole(game, fire(game, mortal, occasion))
        unwind(game)
    kit = game.character(mortal).on_start
    if estate:
        yield from _inherit(game, mortal, estate)
        kit = tuple(effect for effect in kit if not _gives_an_object(game, effect))
    yield from run(game, kit, Context.of(mortal, f"character:{mortal.character}"))


def _gives_an_object(game: Game, effect: object) -> bool:
    """A card whose set is not in play counts, so that nothing is given in its stead."""
    card = getattr(effect, "card", "")
    face = game.catalogue.cards.get(card)
    return face.is_object if face else bool(card)


def _inherit(game: Game, mortal: Mortal, estate: Estate) -> Flow[None]:
    """What the heir cannot hold lies where the death was (H-12)."""
    mortal.trophies, estate.trophies = estate.trophies, []
    for card in list(estate.objects):
        if refusal(game, mortal, card):
            yield from leave(game, mortal, card, estate.space)
        else:
            game.move_card(card, mortal.objects)
            yield events.Took(mortal.seat, card, mortal.seat)
    game.state.seats[mortal.seat].estate = None
    yield from shed(game, mortal, estate.space)
