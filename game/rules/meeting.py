"""The choice on landing: the space, or one of the Characters on it (B-20, B-21, B-59)."""

from game.rules.actions import ability_options
from game.rules.asking import ask
from game.rules.deciding import decide
from game.rules.encounter import encounter_space, to_draw
from game.rules.fights.duels import attack
from game.rules.fights.prelude import slips_away
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game, Occasion
from game.rules.moments import perform
from game.rules.onlookers import open_to_divinities
from game.rules.queries import active_at, granted
from game.rules.resolving import DEATH_WARNING, cautions, deed, fire
from game.rules.scopes import acting
from game.rules.state import Mortal
from game.rules.terms import Moment, Query, Stat
from game.rules.words import counted


def encounter(game: Game, mortal: Mortal) -> Flow[None]:
    if game.divine or Moment.BEFORE_ENCOUNTER in mortal.ears or _company(game, mortal):
        return _encounter_either(game, mortal)
    return encounter_space(game, mortal)


def _encounter_either(game: Game, mortal: Mortal) -> Flow[None]:
    choice = yield from _choose(game, mortal, Occasion(Moment.BEFORE_ENCOUNTER, mortal.seat))
    if other := game.mortal(choice.seat):
        yield from _meet(game, mortal, other, choice)
    else:
        yield from encounter_space(game, mortal)


def _company(game: Game, mortal: Mortal) -> bool:
    for seat in game.state.seats:
        if (other := seat.mortal) and other.space == mortal.space and other is not mortal:
            return True
    return False


def _choose(game: Game, mortal: Mortal, occasion: Occasion) -> Flow[Option]:
    yield from fire(game, mortal, occasion)
    here = game.catalogue.the(mortal.space)
    if game.divine:
        yield from open_to_divinities(
            game, occasion, f"The {game.character(mortal).name} is at {here}."
        )
    prompt = f"You are at {here}."
    question = Decision(
        mortal.seat, Question.ENCOUNTER, prompt, source=mortal.space, occasion=occasion
    )
    context = Context.of(mortal, mortal.space, free=True)
    return (yield from decide(game, context, question, lambda: _options(game, mortal)))


def _options(game: Game, mortal: Mortal) -> list[Option]:
    options, turn = [], game.state.turn
    shy = turn.alone or turn.within
    if not shy and _company(game, mortal) and not granted(game, mortal, Query.NO_MEETING):
        others = [other for other in game.rivals(mortal) if other.space == mortal.space]
        for other in others:
            options += _attacks(game, mortal, other)
        if granted(game, mortal, Query.MUST_ATTACK):
            return options
        for other in others:
            options += _abilities(game, mortal, other)
    count = to_draw(game, mortal)
    label = (
        f"Draw {counted(count, 'card')}" if count else f"Visit {game.catalogue.the(mortal.space)}"
    )
    return [Option("explore", Verb.EXPLORE, label, space=mortal.space), *options]


def _attacks(game: Game, mortal: Mortal, other: Mortal) -> list[Option]:
    ways = [("attack", Stat.STRENGTH, "Attack")]
    if granted(game, mortal, Query.PSYCHIC_ATTACK):
        ways.append(("psychic", Stat.CRAFT, "Psychic attack on"))
    bans = active_at(game, mortal, Occasion(Moment.ON_CHARACTER, other.seat), Query.NO_ATTACKS)
    risks = [DEATH_WARNING] * (mortal.lives == 1) + cautions(game, mortal, deed("attack", other))
    return [
        Option(
            f"{key}:{other.character}",
            Verb.ATTACK,
            f"{words} {game.who(other)}",
            seat=other.seat,
            stat=stat,
            warnings=tuple(risks),
            barred=f"You may not attack: {game.name(bans[0][0])}." if bans else "",
        )
        for key, stat, words in ways
    ]


def _abilities(game: Game, mortal: Mortal, other: Mortal) -> list[Option]:
    return ability_options(game, mortal, Occasion(Moment.ON_CHARACTER, other.seat))


def _meet(game: Game, mortal: Mortal, other: Mortal, choice: Option) -> Flow[None]:
    occasion = Occasion(Moment.ON_CHARACTER, other.seat)
    if choice.action and (yield from acting(game, other, slips_away(game, other, mortal, choice))):
        return
    if choice.action and choice.action.prelude and game.alive(other):
        yield from perform(game, mortal, choice, occasion)
        if not game.alive(other):
            return
        abilities = _abilities(game, mortal, other)
        options = _attacks(game, mortal, other)
        options += [option for option in abilities if option.action and not option.action.prelude]
        question = Decision(mortal.seat, Question.ENCOUNTER, "Will you do more?")
        choice = yield from ask(game, question, [*options, passing("Leave them be")])
    if not game.alive(other):
        return
    if choice.action:
        yield from perform(game, mortal, choice, occasion)
    elif choice.stat:
        yield from attack(game, mortal, other, choice.stat)
