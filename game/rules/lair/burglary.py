"""Getting past a Dragon before it stirs, by theft or by a Spell (L-39, L-69)."""

from game.rules import events
from game.rules.actions import spell_options
from game.rules.asking import ask
from game.rules.effects.fighting import EvadeFoe
from game.rules.effects.lasting import BeginStatus
from game.rules.fights.prelude import evade
from game.rules.flow import Decision, Flow, Option, Roll, Verb, passing
from game.rules.game import Game, Occasion
from game.rules.lair.entrances import LairQuestion
from game.rules.lair.finds import find_object
from game.rules.lair.terms import LairQuery
from game.rules.moments import perform
from game.rules.queries import active, granted
from game.rules.scopes import attempt, unwind
from game.rules.state import Fight, Foe, Mortal, Side
from game.rules.terms import Moment, Query, Source, Stat
from game.rules.throws import throw
from game.rules.vocabulary import Effects

THEFT_ROLL = 5
ROBBED_MARK = "robbed "


def slips_by(game: Game, mortal: Mortal, dragon: Source) -> Flow[bool]:
    """Whether they have robbed or Evaded it, and so need not face it."""
    approach = Fight(
        Stat.STRENGTH, Side(mortal.seat), Side(foes=[Foe(dragon, game.card(dragon).strength)])
    )
    game.stage(approach)
    choice = yield from attempt(game, (mortal.seat,), _approach(game, approach, mortal))
    game.stage(None)
    unwind(game)
    if not choice or choice.key != "burgle":
        return not approach.second.foes
    (die,) = yield from throw(game, mortal, _theft(mortal, dragon))
    robbed = die >= THEFT_ROLL
    yield events.Resulted(mortal.seat, dragon, die, words="it sleeps on" if robbed else "it wakes")
    if robbed:
        game.mark(mortal, ROBBED_MARK + mortal.space)
        yield from find_object(game, mortal)
    return robbed


def _theft(mortal: Mortal, dragon: Source) -> Roll:
    purpose = f"to steal, needing {THEFT_ROLL}"
    return Roll(mortal.seat, 1, purpose, dragon, passes=(THEFT_ROLL, 6), deed="steal")


def _approach(game: Game, approach: Fight, mortal: Mortal) -> Flow[Option | None]:
    dragon = approach.second.foes[0].source
    occasion = Occasion(Moment.BEFORE_FIGHT_ROLL, mortal.seat)
    while approach.second.foes:
        options = [passing("Face it")]
        if not granted(game, mortal, Query.NO_EVADING):
            options += [
                o for o in spell_options(game, mortal, occasion) if _evades(game, o.effects)
            ]
            veils = [
                s for s, _ in active(game, mortal, Query.EVADE, dragon) if s.startswith("status:")
            ]
            options += [
                Option("evade", Verb.EVADE, "Evade it", dragon, source=veil) for veil in veils[:1]
            ]
        if (
            granted(game, mortal, LairQuery.BURGLAR)
            and ROBBED_MARK + mortal.space not in mortal.marks
        ):
            theft = _theft(mortal, dragon)
            options.append(Option("burgle", Verb.CHOOSE, "Try to steal", card=dragon, roll=theft))
        prompt = f"The {game.name(dragon)} has not yet stirred."
        question = Decision(
            mortal.seat, LairQuestion.BURGLE, prompt, source=dragon, occasion=occasion
        )
        choice = yield from ask(game, question, options)
        if choice.verb is Verb.EVADE:
            yield from evade(approach, mortal, dragon)
        elif choice.action:
            yield from perform(game, mortal, choice, occasion)
        else:
            return choice
    return None


def _evades(game: Game, effects: Effects) -> bool:
    statuses = [game.catalogue.statuses[e.name] for e in effects if isinstance(e, BeginStatus)]
    veils = any(Query.EVADE in trait.keys for status in statuses for trait in status.traits)
    return veils or any(isinstance(effect, EvadeFoe) for effect in effects)
