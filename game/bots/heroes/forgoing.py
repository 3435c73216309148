"""What is given up by an ability that ends the turn."""

from game.bots.appraisal import worth
from game.bots.landings import landing, meeting_card
from game.bots.lures import prospect
from game.bots.moves import usual_move
from game.bots.outlook import Outlook
from game.rules.encounter import waiting
from game.rules.game import Context
from game.rules.terms import Moment


def rest_of_the_turn(outlook: Outlook, moment: str) -> float:
    game, me = outlook.game, outlook.me
    if moment == Moment.BEFORE_MOVE_ROLL:
        return usual_move(outlook) - prospect(outlook, me.space)
    if moment == Moment.BEFORE_ENCOUNTER:
        return landing(outlook, me.space)
    if moment not in (Moment.AFTER_EVENTS, Moment.BEFORE_VISIT):
        return 0.0
    outlook.depth += 1
    found = worth(game.space_of(me).kind.on_visit, outlook, Context.of(me, me.space))
    if moment == Moment.AFTER_EVENTS:
        found += sum(meeting_card(outlook, me, card) for card in waiting(game, me))
        found += outlook.gold(game.state.loose_gold.get(me.space, 0))
    outlook.depth -= 1
    return found
