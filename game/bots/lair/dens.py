"""What a visit to a den is worth: its odds, times its spoils and its wounds."""

from math import ceil

from msgspec.structs import replace

from game.bots import weights as general
from game.bots.appraisal import worth
from game.bots.kit import getting
from game.bots.lair import weights
from game.bots.lair.outfit import sated
from game.bots.outlook import Outlook
from game.bots.roads import FACES
from game.rules.effects.fortunes import Gain
from game.rules.game import Context
from game.rules.lair.burglary import ROBBED_MARK, THEFT_ROLL
from game.rules.lair.dens import FIND_BONUS, GOLD_PER_MIGHT
from game.rules.lair.entrances import DEN_MARK
from game.rules.lair.odds import VisitOdds, visit_odds
from game.rules.lair.terms import LairQuery
from game.rules.odds import at_most
from game.rules.terms import Query, Stat
from game.rules.trophies import trophy_points, trophy_price

THEFT_CHANCE = 1 - at_most(1, THEFT_ROLL - 1)


def visiting(outlook: Outlook, den: str) -> float:
    """By whichever way is best: in peace, by theft or by force."""
    key, me, prowess = ("den", den), outlook.me, outlook.prowess
    if key not in outlook.known:
        dragon = outlook.atlas.caves.dens[den].source
        if prowess.has(Query.PEACE, dragon):
            found = _welcome(outlook, den)
        else:
            found = facing(outlook, den)
            if prowess.has(LairQuery.BURGLAR, dragon) and ROBBED_MARK + den not in me.marks:
                found += max(0.0, robbing(outlook, den))
        outlook.known[key] = found
    return outlook.known[key]


def robbing(outlook: Outlook, den: str) -> float:
    """What a try at theft adds. Success spares us the fight, which we may have wanted."""
    return THEFT_CHANCE * (outlook.style.found_object - facing(outlook, den))


def facing(outlook: Outlook, den: str) -> float:
    odds, lives = _odds(outlook, den), outlook.me.lives
    survived = max(0.0, odds.lives_lost - odds.death * lives) / max(
        1 - odds.death, general.HOPELESS
    )
    whole, part = divmod(min(survived, lives - 1), 1)
    wounds = (1 - part) * outlook.lives(-int(whole)) + part * outlook.lives(-int(whole) - 1)
    found = odds.death * outlook.lives(-lives) + (1 - odds.death) * wounds
    return found + odds.win * spoils(outlook, den, _might_beaten(outlook, den, odds.win))


def _odds(outlook: Outlook, den: str) -> VisitOdds:
    prowess, lives = outlook.prowess, min(outlook.me.lives, weights.MOST_LIVES_RECKONED)
    if (den, lives) not in prowess.visits:
        visitor = replace(prowess.me, space=den, lives=lives)
        prowess.visits[den, lives] = visit_odds(
            prowess.game, visitor, outlook.atlas.caves.dens[den]
        )
    return prowess.visits[den, lives]


def _might_beaten(outlook: Outlook, den: str, chance: float) -> int:
    """The rarer a win, the smaller the Dragon that it is won against."""
    base = outlook.game.card(outlook.atlas.caves.dens[den].source).strength
    return base + round((1 + max(1.0, chance * len(FACES))) / 2)


def spoils(outlook: Outlook, den: str, might: int) -> float:
    """What a win brings. Points of Might that no trophy makes up to a whole Strength are lost."""
    me = outlook.me
    if me.toad_turns:
        return 0.0
    price = trophy_price(outlook.game.catalogue)
    usable = might + trophy_points(outlook.game, me.trophies) >= price
    found = (
        _treasure(outlook, might) + usable * might * outlook.prowess.point(Stat.STRENGTH) / price
    )
    return _share(outlook) * found + _hoard(outlook, den) + _prize(outlook, den, points=True)


def _welcome(outlook: Outlook, den: str) -> float:
    found = _hoard(outlook, den)
    if DEN_MARK + den not in outlook.me.marks:
        found += _share(outlook) * _treasure(outlook, _might_beaten(outlook, den, 1.0))
    return found + _prize(outlook, den, points=False)


def _share(outlook: Outlook) -> float:
    return weights.SPOILS_WHEN_SATED if sated(outlook) else 1.0


def _treasure(outlook: Outlook, might: int) -> float:
    finding = at_most(1, might - FIND_BONUS - 1)
    return outlook.gold(ceil(might / GOLD_PER_MIGHT)) + finding * outlook.style.found_object


def holds_a_talisman(outlook: Outlook, den: str) -> bool:
    atlas = outlook.atlas
    unclaimed = DEN_MARK + den not in outlook.me.marks
    in_the_hoard = any(map(atlas.is_talisman, outlook.game.cards_on(den)))
    return in_the_hoard or (unclaimed and den in atlas.shrines)


def _hoard(outlook: Outlook, den: str) -> float:
    game, is_talisman = outlook.game, outlook.atlas.is_talisman
    found = _share(outlook) * outlook.gold(game.state.loose_gold.get(den, 0))
    for card in game.cards_on(den):
        found += max(0.0, getting(outlook, card)) * (1 if is_talisman(card) else _share(outlook))
    return found


def _prize(outlook: Outlook, den: str, *, points: bool) -> float:
    if DEN_MARK + den in outlook.me.marks:
        return 0.0
    found = _share(outlook) * weights.MARK
    for effect in outlook.atlas.caves.dens[den].prize:
        gift = effect
        if isinstance(effect, Gain) and not points:
            gift = replace(effect, strength=0, craft=0)
        share = 1 if isinstance(gift, Gain) and gift.card else _share(outlook)
        found += share * worth((gift,), outlook, Context.of(outlook.me, den))
    return found
