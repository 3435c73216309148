"""Every Decision that a Divinity can be given."""

from collections.abc import Callable

from game.bots.divine import weights
from game.bots.divine.beginnings import as_a_servant, suits
from game.bots.divine.hand import Hand
from game.bots.divine.plans import best_plan
from game.bots.divine.plays import option_for
from game.bots.divine.spells import casting, spell_promise, within_a_spell
from game.bots.divine.stakes import Stakes
from game.bots.lures import arriving
from game.bots.style import Style
from game.rules.divine.terms import MOST_POWER, DivineQuestion
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.view import View

Answerer = Callable[[Stakes, Decision, list[Option]], Option]


def answer_divinely(view: View, decision: Decision, options: list[Option], style: Style) -> Option:
    me = view.divinity(decision.seat)
    assert me is not None
    return _ANSWERERS.get(decision.question, _choose)(Stakes(view, me, style), decision, options)


def _role(stakes: Stakes, decision: Decision, options: list[Option]) -> Option:
    return max(options, key=lambda o: suits(stakes.game, o.source.removeprefix("divinity:")))


def _servant(stakes: Stakes, decision: Decision, options: list[Option]) -> Option:
    return max(options, key=lambda option: as_a_servant(stakes.outlooks[option.seat or 0]))


def _draw(stakes: Stakes, decision: Decision, options: list[Option]) -> Option:
    decks = {option.source.removeprefix("deck:"): option for option in options}
    spells = stakes.game.catalogue.spell_deck
    if spells in decks and _wants_a_spell(stakes):
        return decks[spells]
    wanted = [deck for deck in _decks_abroad(stakes) if not stakes.me.hand.get(deck)]
    free = min(options, key=lambda option: option.power)
    return next((decks[deck] for deck in [*wanted, stakes.home_deck] if deck in decks), free)


def _wants_a_spell(stakes: Stakes) -> bool:
    """Only with Power that has no other use, and never while a leader may need stopping."""
    if stakes.me.power < MOST_POWER or stakes.leaders:
        return False
    held = stakes.me.hand.get(stakes.game.catalogue.spell_deck, [])
    if any(spell_promise(stakes, spell) > weights.SPELL_THAT_HINDERS for spell in held):
        return False
    hand = Hand(stakes)
    lurking = stakes.destroys and max(hand.promise.values(), default=0) > weights.SPELL_THAT_RUINS
    return not (lurking or best_plan(hand, 0))


def _decks_abroad(stakes: Stakes) -> list[str]:
    """Those drawn where the Mortals are whom we most want to reach."""
    return [
        stakes.game.space_of(theirs.me).region.deck
        for seat, theirs in stakes.outlooks.items()
        if seat == stakes.me.servant or (stakes.destroys and theirs.me.lives <= weights.FRAIL)
    ]


def _discard(stakes: Stakes, decision: Decision, options: list[Option]) -> Option:
    hand = Hand(stakes)
    return min((o for o in options if not o.free), key=lambda option: hand.keeping(option.card))


def _play(stakes: Stakes, decision: Decision, options: list[Option]) -> Option:
    hand = Hand(stakes)
    ending = next(option for option in options if option.verb in (Verb.GATHER, Verb.PASS))
    refill = next((option for option in options if option.verb is Verb.SACRIFICE), None)
    if plan := best_plan(hand, ending.amount):
        affordable = plan[0].power <= stakes.me.power
        return (option_for(stakes.game, plan[0], options) if affordable else refill) or ending
    # A Destroyer keeps it for a burst.
    return refill if refill and not stakes.destroys and hand.keeping(refill.card) < 0 else ending


def _moment(stakes: Stakes, decision: Decision, options: list[Option]) -> Option:
    def score(option: Option) -> float:
        if option.verb is not Verb.CAST:
            return 0.0
        kept = stakes.style.thrift * weights.HELD_BACK * spell_promise(stakes, option.source)
        return casting(stakes, option, decision.occasion) - stakes.spending(option.power) - kept

    return max(options, key=lambda option: (score(option), option.verb is Verb.PASS))


def _destination(stakes: Stakes, decision: Decision, options: list[Option]) -> Option:
    if decision.about is None or not (theirs := stakes.closely.get(decision.about)):
        return options[0]
    regard = stakes.regard[decision.about]
    return max(options, key=lambda option: regard * arriving(theirs, option.space))


def _choose(stakes: Stakes, decision: Decision, options: list[Option]) -> Option:
    return max(options, key=lambda option: within_a_spell(stakes, decision, option))


_ANSWERERS: dict[str, Answerer] = {
    DivineQuestion.ROLE: _role,
    DivineQuestion.SERVANT: _servant,
    DivineQuestion.DRAW: _draw,
    DivineQuestion.DISCARD: _discard,
    DivineQuestion.PLAY: _play,
    Question.MOMENT: _moment,
    Question.DESTINATION: _destination,
}
