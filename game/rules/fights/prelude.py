"""Before the dice: Evading, Spells, aids and the choice of weapons (B-29, B-33, B-37)."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.rules import events
from game.rules.actions import ability_options, spell_options
from game.rules.aiming import avoidable
from game.rules.asking import ask
from game.rules.fights.scores import armour, loadouts
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Game, Occasion
from game.rules.moments import anyone_stirs, offers, perform
from game.rules.onlookers import intervene, onlookers
from game.rules.queries import active, granted
from game.rules.resolving import unaffordable
from game.rules.scopes import CutShort, acting
from game.rules.state import Fight, Mortal, Side
from game.rules.stats import pay
from game.rules.terms import Moment, Query, Source, Stat
from game.rules.vocabulary import Effect, parts
from game.rules.words import listed

_ONLOOKING = "A fight is about to begin."


def still_on(game: Game, fight: Fight) -> bool:
    side = fight.second
    for foe in side.foes:
        if game.is_card(foe.source) and not game.lies_on(foe.source):
            side.foes = [other for other in side.foes if other is not foe]
    return not fight.called_off and (side.seat is not None or bool(side.foes))


def prelude(game: Game, fight: Fight, occasion: Occasion) -> Flow[None]:
    """Evading, Spells and aids, round the table until all pass in a row (B-05)."""
    if not (anyone_stirs(game, occasion.moment) or _might_be_evaded(game, fight)):
        return
    seats = onlookers(game, occasion)
    passes = turn = 0
    while passes < len(seats):
        seat = seats[turn % len(seats)]
        mortal, acted = game.state.seats[seat].mortal, None
        if not mortal or _might_act(game, fight, mortal, occasion):
            if not still_on(game, fight):
                return
            if mortal:
                acted = yield from acting(game, mortal, _prepare(game, fight, mortal, occasion))
            else:
                fighters = tuple(filter(fight.side_of, seats))
                acted = yield from intervene(game, seat, occasion, _ONLOOKING, fighters)
        passes = 1 if acted else passes + 1
        turn += 1


def _might_act(game: Game, fight: Fight, mortal: Mortal, occasion: Occasion) -> bool:
    if not fight.side_of(mortal.seat):
        return bool(mortal.spells) and occasion.moment in mortal.ears
    return occasion.moment in mortal.ears or _might_be_evaded(game, fight)


def _might_be_evaded(game: Game, fight: Fight) -> bool:
    for foe in fight.second.foes:
        if game.card(foe.source).bribe is not None:
            return True
    quarry = game.mortal(fight.first.seat if fight.second.seat is None else fight.second.seat)
    return quarry is not None and Query.EVADE in quarry.ears


def _prepare(game: Game, fight: Fight, mortal: Mortal, occasion: Occasion) -> Flow[bool]:
    side = fight.side_of(mortal.seat)
    acted = False
    while not acted or still_on(game, fight):
        aids = offers if side and not side.shooting else spell_options
        options = aids(game, mortal, occasion) + (_evasions(game, fight, mortal) if side else [])
        if not options:
            break
        if side:
            question = Decision(mortal.seat, Question.FIGHT, "Before the dice.", occasion=occasion)
        else:
            question = Decision(
                mortal.seat, Question.MOMENT, _ONLOOKING, occasion=occasion, quiet=True
            )
        choice = yield from ask(game, question, [*options, passing("Fight" if side else "Pass")])
        if choice.verb is Verb.PASS:
            break
        acted = True
        if choice.verb is Verb.EVADE:
            yield from pay(mortal, choice.cost)
            yield from evade(fight, mortal, choice.card)
        else:
            yield from perform(game, mortal, choice, occasion)
    return acted


def _evasions(game: Game, fight: Fight, mortal: Mortal) -> list[Option]:
    if fight.second.seat == mortal.seat:
        attacker = game.mortal(fight.first.seat)
        return evading_character(game, fight, mortal, attacker) if attacker else []
    options = []
    for foe in avoidable(game, mortal) if _might_be_evaded(game, fight) else ():
        ways = [source for source, _ in active(game, mortal, Query.EVADE, foe)]
        if game.card(foe).spell_proof:
            ways = [way for way in ways if not way.startswith("status:")]
        means = next(iter(ways), "")
        cost = 0 if means else game.card(foe).bribe
        if cost is not None:
            label = f"Evade: {game.name(foe)}"
            barred = unaffordable(mortal, cost)
            options.append(
                Option(
                    f"evade:{foe}", Verb.EVADE, label, foe, cost=cost, source=means, barred=barred
                )
            )
    return options


def evading_character(game: Game, fight: Fight, mortal: Mortal, attacker: Mortal) -> list[Option]:
    foe = f"character:{attacker.character}"
    means = granted(game, mortal, Query.EVADE, fight=fight)
    label = f"Evade {game.who(attacker)}"
    return (
        [Option("evade", Verb.EVADE, label, foe, source=means)]
        if means and not fight.to_the_death
        else []
    )


def slips_away(game: Game, mortal: Mortal, comer: Mortal, power: Option) -> Flow[bool]:
    """An ability used on a Character can be Evaded just as an attack can (R-11, X-09).

    A power that is a fight leaves any roll to Evade for that fight, so that there is one try.
    """
    threat = Fight(Stat.STRENGTH, Side(comer.seat), Side(mortal.seat), surprise=True)
    occasion = Occasion(Moment.BEFORE_FIGHT_ROLL, comer.seat)
    options = evading_character(game, threat, mortal, comer)
    if not _leads_to(power, "duel"):
        with _supposing(game, threat):
            options += [o for o in ability_options(game, mortal, occasion) if _leads_to(o, "evade")]
    source = f"character:{comer.character}"
    prompt = f"The {game.character(comer).name} has designs on you."
    question = Decision(mortal.seat, Question.EVADE, prompt, source=source)
    choice = yield from ask(game, question, [*options, passing("Stand your ground")])
    if choice.action:
        with _supposing(game, threat):
            yield from perform(game, mortal, choice, occasion)
    elif choice.verb is Verb.EVADE:
        yield from evade(threat, mortal, source)
    return threat.called_off


def _leads_to(option: Option, word: str) -> bool:
    return any(isinstance(part, Effect) and part.word == word for part in parts(option.effects))


@contextmanager
def _supposing(game: Game, fight: Fight) -> Iterator[None]:
    outer = game.stage(fight)
    try:
        yield
    except CutShort:
        game.stage(outer)
        raise
    game.stage(outer)


def evade(fight: Fight, mortal: Mortal, foe: Source) -> Flow[None]:
    if fight.second.seat is None:
        fight.second.foes = [other for other in fight.second.foes if other.source != foe]
    else:
        fight.called_off = True
    yield events.Evaded(mortal.seat, foe)


def take_up_weapons(game: Game, fight: Fight, side: Side, mortal: Mortal) -> Flow[None]:
    ways = loadouts(game, fight, mortal)
    if len(ways) == 1:
        side.weapons = ways[0]
        return
    options = []
    for way in ways:
        shield = armour(game, fight, mortal, [])
        lost = shield and armour(game, fight, mortal, way) != shield
        options.append(
            Option(
                "wield:" + "+".join(sorted(way)),
                Verb.CHOOSE,
                listed(game.name(card) for card in way),
                card=way[0],
                cards=tuple(way),
                warnings=(f"Your {game.name(shield)} will be no use.",) if lost else (),
            )
        )
    question = Decision(mortal.seat, Question.WEAPONS, "What will you fight with?")
    side.weapons = list((yield from ask(game, question, options)).cards)
