"""When a Loan pays, and when to repay it."""

from game.bots.city import weights
from game.bots.city.errands import best_purchase, needy
from game.bots.city.heists import best_haul, worth_a_loan
from game.bots.outlook import Outlook
from game.rules.effects.fortunes import Gain
from game.rules.effects.lasting import BeginStatus
from game.rules.game import Context
from game.rules.state import Lasting
from game.rules.vocabulary import Effects


def borrowing(outlook: Outlook, effects: Effects) -> float:
    """Borrowed Gold is worth only what it buys that could not be had without it."""
    me = outlook.me
    lent = sum(effect.gold for effect in effects if isinstance(effect, Gain))
    if urgent := worth_a_loan(outlook, lent):
        return urgent - outlook.style.borrowing
    if me.gold > lent or outlook.debt or (outlook.depth and not needy(outlook)):
        return -outlook.style.borrowing
    if outlook.ready or outlook.outrun:
        return -outlook.style.borrowing
    debts = [Lasting(effect.name) for effect in effects if isinstance(effect, BeginStatus)]
    debtor = outlook.supposing(gold=me.gold + lent, statuses=[*me.statuses, *debts])
    found = best_purchase(debtor) - outlook.style.borrowing
    return found - best_purchase(outlook) if found > 0 else found


def settling(outlook: Outlook, context: Context, debt: str) -> float:
    """Being rid of a debt. It is not repaid unasked while the Gold still has work to do."""
    me, price = outlook.me, outlook.atlas.town.debts[debt]
    found = price * weights.GOLD_OWED + weights.DEBT_SETTLED
    if me.gold >= price:
        found = max(found, weights.DEBT_SETTLED - outlook.gold(-price))
    if context.occasion and not outlook.depth:
        others = [lasting for lasting in me.statuses if lasting.status != debt]
        clear = outlook.supposing(gold=max(0, me.gold - price), statuses=others)
        if outlook.pressed:
            found -= best_haul(outlook)
        if (purchase := best_purchase(outlook)) >= outlook.style.errand_from_inside:
            found -= max(0.0, purchase - best_purchase(clear))
    return found
