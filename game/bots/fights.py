"""What a fight is worth: its odds, times what is won and lost."""

from game.bots import weights
from game.bots.appraisal import triggered, worth
from game.bots.city.law import being_jailed, is_the_watch, offence
from game.bots.hazards import can_evade
from game.bots.kit import getting, keeping, seizing
from game.bots.outlook import Outlook
from game.rules.cards import unbound
from game.rules.effects.fighting import Ambush
from game.rules.events import Outcome
from game.rules.fights.creatures import banishes, creature_fight
from game.rules.fights.duels import duel
from game.rules.game import Context, Occasion
from game.rules.odds import fight_odds, save_chance
from game.rules.queries import active, active_at, granted
from game.rules.resolving import context_at, idle
from game.rules.state import Fight, Foe, Mortal
from game.rules.terms import CardType, Moment, Query, Source, Stat
from game.rules.trophies import CRAFT_TROPHIES, trophy_price
from game.rules.vocabulary import Action


def trophy_point(outlook: Outlook, stat: Stat) -> float:
    catalogue = outlook.game.catalogue
    if stat is Stat.CRAFT and not catalogue.switched_on(CRAFT_TROPHIES):
        return 0.0
    return outlook.style.trophies * outlook.prowess.point(stat) / trophy_price(catalogue)


def trophy(outlook: Outlook, creature: Source, *, fought: bool = True) -> float:
    game, face = outlook.game, outlook.game.card(creature)
    if outlook.me.toad_turns or not (game.is_card(creature) and face.trophy):
        return 0.0
    if face.type is CardType.SPIRIT:
        return fought * face.craft * trophy_point(outlook, Stat.CRAFT)
    return face.strength * trophy_point(outlook, Stat.STRENGTH)


def meeting_creatures(outlook: Outlook, mortal: Mortal, foes: list[Foe], beyond: float) -> float:
    """Fighting them, or Evading if that is better. `beyond` is the worth of getting past."""
    game = outlook.game
    if outlook.prowess.heeds(Query.PEACE):
        friends = [foe for foe in foes if outlook.prowess.has(Query.PEACE, foe.source)]
        beyond += sum(_greeting(outlook, mortal, friend.source) for friend in friends)
        foes = [foe for foe in foes if foe not in friends]
    if all(banishes(game, mortal, foe) for foe in foes):
        return beyond + sum(trophy(outlook, foe.source, fought=False) for foe in foes)
    fight = _with_ambush(outlook, mortal, creature_fight(game, mortal, foes))
    found = _against_creatures(outlook, mortal, fight, beyond)
    if found < beyond and all(can_evade(game, mortal, foe.source) for foe in foes):
        return beyond
    bribes = [game.card(foe.source).bribe for foe in foes]
    if None not in bribes and (price := sum(filter(None, bribes))) <= mortal.gold:
        return max(found, beyond + outlook.gold(-price))
    return found


def _greeting(outlook: Outlook, mortal: Mortal, card: Source) -> float:
    """The best that can be had of a creature that will not fight."""
    game, occasion = outlook.game, Occasion(Moment.BEFORE_CARD, mortal.seat, card)
    gains = [0.0]
    for source, trait in active_at(game, mortal, occasion):
        context = context_at(game, mortal, source, occasion)
        if isinstance(trait, Action) and not idle(game, trait.effects, context):
            gains.append(worth(trait.effects, outlook, context))
    return max(gains)


def attacking(outlook: Outlook, mortal: Mortal, rival: Mortal, stat: Stat) -> float:
    fight = _with_ambush(outlook, mortal, duel(mortal, rival, stat))
    found = _against_rival(outlook, mortal, rival, fight)
    found += offence(outlook, mortal, "attack", rival)
    elusive = granted(outlook.game, rival, Query.EVADE, fight=fight)
    return min(found, -weights.WORTH_THE_BOTHER) if elusive else found


def fighting(outlook: Outlook, fight: Fight, beyond: float) -> float:
    """A fight that we are in, or would be."""
    game, me = outlook.game, outlook.me
    other = fight.second if fight.first.seat == me.seat else fight.first
    if rival := game.mortal(other.seat):
        return _against_rival(outlook, me, rival, fight)
    return _against_creatures(outlook, me, fight, beyond) if other.foes else beyond


def _with_ambush(outlook: Outlook, mortal: Mortal, fight: Fight) -> Fight:
    for _, trait in active(outlook.game, mortal, Moment.BEFORE_FIGHT_ROLL, fight=fight):
        if isinstance(trait, Action) and any(isinstance(e, Ambush) for e in trait.effects):
            fight.second.helpless = True
    return fight


def _against_creatures(outlook: Outlook, mortal: Mortal, fight: Fight, beyond: float) -> float:
    game = outlook.game
    odds = fight_odds(game, fight, mortal)
    won, lost = beyond, _beaten(outlook, mortal, fight)
    for foe in fight.second.foes:
        face, context = game.card(foe.source), Context.of(mortal, foe.source)
        won += trophy(outlook, foe.source) + worth(face.on_win, outlook, context)
        lost += worth(face.on_loss, outlook, context)
        if outlook.prowess.heeds(Moment.ENEMY_KILLED) and game.is_card(foe.source):
            killed = Occasion(Moment.ENEMY_KILLED, mortal.seat, foe.source)
            won += triggered(outlook, mortal, killed, fight)
    if mortal.statuses and any(game.is_card(foe.source) for foe in fight.second.foes):
        won += max(0, triggered(outlook, mortal, Occasion(Moment.SLEW, mortal.seat), fight))
    return odds.win * won + odds.lose * lost


def _beaten(outlook: Outlook, mortal: Mortal, fight: Fight) -> float:
    game, foes = outlook.game, fight.second.foes
    if is_the_watch(outlook, foes[0]):
        return being_jailed(outlook)
    if len(foes) == 1 and (instead := game.card(foes[0].source).instead):
        context = Context.of(mortal, foes[0].source)
        if not idle(game, instead, context):
            return min(0.0, worth(instead, outlook, context))
    return (1 - save_chance(game, fight, mortal)) * outlook.lives(-1)


def _against_rival(outlook: Outlook, mortal: Mortal, rival: Mortal, fight: Fight) -> float:
    game, theirs = outlook.game, outlook.of(rival)
    if fight.first.seat == mortal.seat:
        odds = fight_odds(game, fight, mortal, rival)
    else:
        odds = fight_odds(game, fight, rival, mortal).reversed()
    won = taking_a_life(outlook, rival, fight)
    if odds.win and not (fight.second.helpless or outlook.crowned):
        won = max(won, seizing(outlook, theirs, unbound(game, rival.objects), gold=True))
    if theirs.wanted and fight.stat is Stat.STRENGTH and not outlook.crowned:
        won = max(won, outlook.regard(rival) * being_jailed(theirs))
    if any(game.catalogue.statuses[lasting.status].group for lasting in rival.statuses):
        unseating = Occasion(Moment.FIGHT_DECIDED, rival.seat, topics=(Outcome.WON,))
        won += max(0.0, triggered(outlook, mortal, unseating, fight))
    return odds.win * won + odds.lose * losing_to_a_rival(outlook, mortal, fight)


def losing_to_a_rival(outlook: Outlook, mortal: Mortal, fight: Fight) -> float:
    dearest = max((keeping(outlook, card) for card in mortal.objects), default=0.0)
    return min(-dearest, (1 - save_chance(outlook.game, fight, mortal)) * outlook.lives(-1))


def taking_a_life(outlook: Outlook, rival: Mortal, fight: Fight) -> float:
    game, me, theirs = outlook.game, outlook.me, outlook.of(rival)
    found = outlook.regard(rival) * max(theirs.lives(-1), -outlook.style.most_for_a_rivals_life)
    if rival.lives == 1:
        found += _loot(outlook, theirs)
    found += max(0, triggered(outlook, me, Occasion(Moment.TOOK_LIFE, rival.seat), fight))
    return found * (1 - save_chance(game, fight, rival))


def _loot(outlook: Outlook, theirs: Outlook) -> float:
    """The best of what the dead leave, and a share of the rest."""
    game, rival, share = outlook.game, theirs.me, outlook.style.loot
    cards = unbound(game, rival.objects + rival.followers)
    found = seizing(outlook, theirs, cards, gold=True)
    if share:
        rest = sorted(max(0.0, getting(outlook, card)) for card in cards)[:-1]
        found += share * (sum(rest) + outlook.gold(rival.gold))
    return found
