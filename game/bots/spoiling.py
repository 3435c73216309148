"""Keeping a robbing Spell to take a rival's Talisman, one step short of where it is needed.

By then they have passed every test, and must walk all the way back to try them again.
"""

from collections.abc import Callable

from game.bots import weights
from game.bots.hazards import Hazard
from game.bots.kit import best_pick
from game.bots.outlook import Outlook
from game.bots.shortcuts import takes_objects
from game.rules.cards import unbound
from game.rules.flow import Decision, Option, Verb
from game.rules.queries import granted
from game.rules.state import Mortal
from game.rules.terms import Card, Query, Source
from game.rules.view import View


def is_a_spoiler(outlook: Outlook, spell: Source) -> bool:
    face = outlook.game.catalogue.faces.get(spell)
    return bool(outlook.style.spoiling and face and face.id in outlook.atlas.shortcuts.spoilers)


def warded(outlook: Outlook, rival: Mortal) -> bool:
    return any(granted(outlook.game, rival, w) for w in (Query.SPELL_PROOF, Query.UNTARGETABLE))


def in_reserve(outlook: Outlook) -> float:
    """The worth of holding such a Spell, by how near the likeliest rival is to a run."""
    key = ("in reserve", "")
    if key not in outlook.known:
        dangers = [] if outlook.outrun else [_danger(outlook, rival) for rival in outlook.rivals]
        outlook.known[key] = outlook.style.spoiling * max(dangers, default=0.0)
    return outlook.known[key]


def _danger(outlook: Outlook, rival: Mortal) -> float:
    talismans = _talismans(outlook, rival)
    if len(talismans) > 1 or rival.space in outlook.atlas.locks:
        return 0.0
    theirs = outlook.of(rival)
    chance = max([hazard.chance for _, hazard in theirs.ways], default=0.0)
    found = weights.ON_THE_WAY if theirs.inside else min(1.0, chance / weights.LONG_SHOT)
    if not found or warded(outlook, rival):
        return 0.0
    return found if talismans else found * weights.TALISMAN_TO_COME


def _talismans(outlook: Outlook, rival: Mortal) -> list[Card]:
    return [card for card in rival.objects if outlook.atlas.is_talisman(card)]


def last_hope(outlook: Outlook, rival: Mortal) -> Card:
    """A rival's only Talisman, if their next step needs it and would do us no good."""
    if not outlook.style.spoiling or rival.retreating or outlook.outrun:
        return ""
    if not any(step in outlook.atlas.locks for step in outlook.game.space_of(rival).onward):
        return ""
    talismans = _talismans(outlook, rival)
    feared = outlook.of(rival).finale(Hazard()) >= weights.LONG_SHOT
    return talismans[0] if len(talismans) == 1 and feared else ""


def too_soon(outlook: Outlook, victim: Mortal) -> bool:
    """Spite can wait, so only our own gain is set against keeping the Spell."""
    kept = in_reserve(outlook)
    calm = not outlook.pressed and not any(outlook.of(rival).ready for rival in outlook.rivals)
    if calm and outlook.me.space in outlook.atlas.town.spaces:
        kept *= weights.SOON_BOUGHT_AGAIN
    cards = unbound(outlook.game, victim.objects)
    return best_pick(outlook, dict.fromkeys(cards, 0.0)) < kept


def at_the_last_moment(decision: Decision, look: Callable[[], View]) -> list[Option]:
    """A robbing Spell deserves a thought in a rival's turn, since ours may come too late."""
    if not decision.quiet:
        return []
    aimed = [
        option
        for option in decision.options
        if option.verb is Verb.CAST and option.action and takes_objects(option.action)
    ]
    return [o for o in aimed if (rival := look().mortal(o.seat)) and look().space_of(rival).onward]
