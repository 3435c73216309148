"""Six Card Snakebite. No play of it gains on average, so it is a rich Character's pastime."""

from math import prod

from game.bots import weights as general
from game.bots.city import weights
from game.bots.outlook import Outlook
from game.rules.city.snakebite import PAYOUTS, STAKES, bite_chance
from game.rules.flow import Decision, Option, Verb


def staking(outlook: Outlook, stake: int) -> float:
    if stake > outlook.me.gold - outlook.debt:
        return -weights.FLUTTER
    plays = []
    for safe, times in PAYOUTS.items():
        chance = prod(1 - bite_chance(turned) for turned in range(safe))
        won, lost = outlook.gold(stake * (times - 1)), outlook.gold(-stake)
        plays.append(chance * won + (1 - chance) * lost)
    return max(plays) + weights.FLUTTER * (stake == STAKES[0]) - general.WORTH_THE_BOTHER


def turning_or_stopping(outlook: Outlook, decision: Decision, option: Option) -> float:
    if option.verb is Verb.DONE:
        return outlook.gold(option.amount) + general.WORTH_THE_BOTHER
    in_hand = max(other.amount for other in decision.options if other.verb is Verb.DONE)
    # How many cards have been turned shows in the step from one payout to the next.
    steps = (
        n for n, paid in PAYOUTS.items() if paid * option.amount == PAYOUTS.get(n + 1, 0) * in_hand
    )
    return (1 - bite_chance(next(steps, max(PAYOUTS)))) * outlook.gold(option.amount)
