"""Effects that find a Spell, or answer a Spell or a loss."""

from game.bots import weights
from game.bots.appraisal import appraises, befalls, worth
from game.bots.city import weights as city
from game.bots.city.heists import best_haul
from game.bots.kit import keeping
from game.bots.outlook import Outlook
from game.rules.effects.magic import Counter, SearchSpells, SeeSpells, Spare, TurnSpell
from game.rules.game import Context


@appraises(Counter)
def _counter(effect: Counter, outlook: Outlook, context: Context) -> float:
    return _answering(outlook, turning=False)


@appraises(TurnSpell)
def _turn(effect: TurnSpell, outlook: Outlook, context: Context) -> float:
    return _answering(outlook, turning=True)


def _answering(outlook: Outlook, *, turning: bool) -> float:
    game = outlook.game
    if not game.state.casting or outlook.depth:
        return 0.0
    casting = game.state.casting[-1]
    if not (caster := game.mortal(casting.seat)):
        return 0.0
    victim = game.mortal(casting.victim) or caster
    aimed = Context(victim, casting.spell, caster, caster.seat)
    turned = Context(caster, casting.spell, victim, victim.seat)
    outlook.depth += 1
    harms = [
        (worth(action.effects, outlook, turned) if turning else 0.0)
        - worth(action.effects, outlook, aimed)
        for action in game.card(casting.spell).cast
    ]
    outlook.depth -= 1
    return max(harms, default=0.0)


@appraises(Spare)
def _spare(effect: Spare, outlook: Outlook, context: Context) -> float:
    occasion = context.occasion
    if not occasion or context.subject.seat != outlook.me.seat:
        return 0.0
    if occasion.card:
        return keeping(outlook, occasion.card)
    return outlook.lives(1 - occasion.count) - outlook.lives(-occasion.count)


@befalls(SeeSpells)
def _see_spells(effect: SeeSpells, outlook: Outlook, context: Context) -> float:
    return weights.GLIMPSE


@befalls(SearchSpells)
def _search(effect: SearchSpells, outlook: Outlook, context: Context) -> float:
    room = len(outlook.me.spells) < outlook.prowess.spell_limit
    return max(city.CHOSEN_SPELL * room, best_haul(outlook))
