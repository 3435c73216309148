"""One Character's attack on another, and the winner's reward (B-35, B-36)."""

from game.rules.actions import ability_options
from game.rules.asking import ask
from game.rules.belongings import gold_option, pick_up, seizable, seize
from game.rules.estates import looted
from game.rules.events import Outcome
from game.rules.fights.contest import contest, staged
from game.rules.fights.wounds import wound
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game, Occasion
from game.rules.moments import perform
from game.rules.queries import modified
from game.rules.resolving import deed, fire
from game.rules.scopes import acting, attempt
from game.rules.state import Fight, Mortal, Side
from game.rules.terms import Moment, Query, Stat


def duel(attacker: Mortal, defender: Mortal, stat: Stat, own_stat: Stat | None = None) -> Fight:
    return Fight(stat, Side(attacker.seat, stat=own_stat), Side(defender.seat), surprise=True)


def attack(
    game: Game,
    attacker: Mortal,
    defender: Mortal,
    stat: Stat,
    own_stat: Stat | None = None,
    prize: Flow[None] | None = None,
) -> Flow[None]:
    """A `prize` takes the place of the attacker's usual reward."""
    yield from fire(game, attacker, deed("attack", defender))
    fight = duel(attacker, defender, stat, own_stat)
    yield from staged(game, fight, _attack(game, fight, attacker, defender, prize))


def _attack(
    game: Game, fight: Fight, attacker: Mortal, defender: Mortal, prize: Flow[None] | None
) -> Flow[None]:
    seats = (attacker.seat, defender.seat)
    outcome = yield from attempt(game, seats, contest(game, fight, attacker, defender))
    if outcome is Outcome.WON:
        yield from acting(game, attacker, prize or _reward(game, fight, attacker, defender))
    elif outcome is Outcome.LOST:
        yield from acting(game, defender, _reward(game, fight, defender, attacker))


def _reward(game: Game, fight: Fight, winner: Mortal, loser: Mortal) -> Flow[None]:
    options = [Option("take:life", Verb.TAKE, "Take a Life", seat=loser.seat, stat=Stat.LIVES)]
    occasion = Occasion(Moment.REWARD, loser.seat)
    beaten = fight.side_of(loser.seat)
    if not (beaten and beaten.helpless):
        gold = min(loser.gold, 1 + modified(game, winner, Query.REWARD_GOLD))
        options += seizable(game, winner, loser.objects)
        options += [gold_option(gold)] if gold else []
        options += ability_options(game, winner, occasion)
    prompt = f"You have beaten {game.who(loser)}. Pick your reward."
    choice = yield from ask(game, Decision(winner.seat, Question.REWARD, prompt), options)
    if choice.action:
        yield from perform(game, winner, choice, occasion)
    elif choice.stat is Stat.LIVES:
        yield from _take_life(game, fight, winner, loser)
    else:
        yield from seize(game, winner, loser, choice)


def _take_life(game: Game, fight: Fight, winner: Mortal, loser: Mortal) -> Flow[None]:
    space, lives = loser.space, loser.lives
    belongings = loser.objects + loser.followers
    others_gold = game.state.loose_gold.get(space, 0)
    yield from acting(game, loser, wound(game, fight, loser, f"character:{winner.character}"))
    if not game.alive(loser) and space == winner.space:
        context = Context.of(winner, space)
        looting = pick_up(game, context, belongings, others_gold=others_gold, fees=False)
        yield from looted(game, winner, loser.seat, looting)
    if loser.lives < lives:
        yield from fire(game, winner, Occasion(Moment.TOOK_LIFE, loser.seat))


def deadly(stat: Stat, first: Mortal, second: Side) -> Fight:
    return Fight(stat, Side(first.seat), second, cornered=True, to_the_death=True)
