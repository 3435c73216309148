"""A Divinity's turn, and its part in the turns of others (D-24, D-27, D-45)."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.asking import ask
from game.rules.divine.drawing import different, draw_to_hand, trim_hand
from game.rules.divine.playing import place, play_on, plays_of, summon
from game.rules.divine.power import gain, gathering, let_go, sacrifices, spend
from game.rules.divine.setup import set_up
from game.rules.divine.spells import cast, own_occasion, own_turn_casts, timely_casts
from game.rules.divine.terms import MOST_POWER, DivineQuestion
from game.rules.flow import Decision, Flow, Option, Verb, passing
from game.rules.game import Game, Occasion
from game.rules.interludes import interlude
from game.rules.scopes import attempt, unwind
from game.rules.state import Divinity, Phase
from game.rules.terms import RegionId
from game.rules.vocabulary import Calling


class ByPower(Calling, frozen=True):
    """Draw a card, then gather Power or spend it on cards from a hidden hand.

    A Talisman can be placed only in the Region `talismans_in`.
    """

    word: ClassVar[str] = "power"
    talismans_in: RegionId

    def set_up(self, game: Game, divinities: list[Divinity]) -> Flow[None]:
        return set_up(game, divinities)

    def take_turn(self, game: Game, divinity: Divinity) -> Flow[None]:
        turn = game.state.turn
        if turn.phase is Phase.START:
            yield from draw_to_hand(game, divinity)
            turn.phase = Phase.ENCOUNTER
        yield from trim_hand(game, divinity)
        question = Decision(divinity.seat, DivineQuestion.PLAY, "Play a card, or gather Power.")
        ending = gathering
        while True:
            options = [*self.plays(game, divinity), *sacrifices(game, divinity)]
            choice = yield from ask(game, question, [*options, ending(game, divinity)])
            if choice.verb in (Verb.GATHER, Verb.PASS):
                yield from gain(divinity, choice.amount)
                return
            yield from _carry_out(game, divinity, choice)
            if not choice.free:
                question, ending = replace(question, prompt="Play another card?"), _stopping

    def plays(self, game: Game, divinity: Divinity) -> list[Option]:
        """Each way to play each card of its hand in its own turn, barred or not."""
        options = []
        for card in different(game, divinity, divinity.cards):
            if game.card(card).cast:
                options += own_turn_casts(game, divinity, card)
            else:
                options += plays_of(game, divinity, card, self.talismans_in)
        return options

    def respond(self, game: Game, divinity: Divinity, question: Decision) -> Flow[bool]:
        occasion, acted = question.occasion, False
        assert occasion is not None
        while options := timely_casts(game, divinity, occasion):
            options += _refills(game, divinity, occasion)
            choice = yield from ask(game, question, [*options, passing("Pass")])
            if choice.verb is Verb.PASS:
                break
            acted |= not choice.free
            yield from _carry_out(game, divinity, choice, occasion)
        return acted


def _stopping(game: Game, divinity: Divinity) -> Option:
    return passing("End turn")


def _refills(game: Game, divinity: Divinity, occasion: Occasion) -> list[Option]:
    """In its own turn a Talisman can be given up at a moment too, if a Spell could then be cast."""
    turn = game.state.turn.outermost
    if turn.seat != divinity.seat or turn.phase is Phase.START:
        return []
    refilled = replace(divinity, power=MOST_POWER)
    useful = any(not option.barred for option in timely_casts(game, refilled, occasion))
    return sacrifices(game, divinity) if useful else []


def _carry_out(
    game: Game, divinity: Divinity, choice: Option, occasion: Occasion | None = None
) -> Flow[None]:
    yield from spend(divinity, choice.power)
    if vessel := game.mortal(choice.vessel):
        casting = cast(game, divinity, vessel, choice, occasion or own_occasion(vessel))
        yield from attempt(game, (), casting if occasion else interlude(game, vessel, casting))
        divinity.casting = None
    elif victim := game.mortal(choice.seat):
        yield from play_on(game, divinity, choice.card, victim)
    elif choice.space:
        yield from place(game, divinity, choice.card, choice.space)
    elif choice.verb is Verb.SUMMON:
        yield from summon(game, divinity, choice.card)
    else:
        yield from let_go(game, divinity, choice.card)
    unwind(game)
