"""A Character's own Decisions, which carry their free actions as extra options."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.asking import NOTHING, ask
from game.rules.cards import distinct, drop, note_parting, unbound
from game.rules.catalogue import Catalogue, settled
from game.rules.flow import Decision, Flow, Option, Verb
from game.rules.game import Context, Game, Occasion
from game.rules.limits import settle
from game.rules.moments import offers, perform
from game.rules.state import Mortal
from game.rules.terms import Card, Moment, Stat
from game.rules.trophies import cash_options, cash_trophies


def decide(
    game: Game,
    context: Context,
    question: Decision,
    options: Callable[[], list[Option]],
    *,
    always: bool = False,
    prompt: Callable[[], str] | None = None,
) -> Flow[Option]:
    """Ask, with free actions if the Context allows them.

    `options` is called again after each free action, which may have changed what is legal.
    A lone option is forced, unless `always` makes a free action reason enough to ask. The
    actions of the question's own Occasion are offered as free ones too. A `prompt` that such an
    action can put out of date is worded afresh each time.
    """
    mortal = context.subject
    if not (context.free and game.in_own_turn(mortal)):
        return (yield from ask(game, question, options()))
    on_board = game.is_card(context.source) and game.lies_on(context.source)
    anytime = Occasion(Moment.OWN_DECISION, mortal.seat)
    while True:
        main = options()
        question = replace(question, prompt=prompt()) if prompt else question
        occasion = question.occasion
        timely = offers(game, mortal, occasion, free=True) if occasion else []
        if not always and len([option for option in main + timely if not option.barred]) < 2:
            return (yield from ask(game, question, main))
        free, keys = _free_actions(game, mortal, anytime), []
        if timely:
            keys = [option.key for option in timely]
            free = [option for option in free if option.key not in keys]
        choice = yield from ask(game, question, main + timely + free)
        if not choice.free:
            return choice
        if choice.verb is Verb.CASH:
            yield from cash_trophies(game, mortal, stat=choice.stat or Stat.STRENGTH)
        elif choice.verb is Verb.DROP:
            note_parting(game, mortal, choice.card)
            yield from drop(game, mortal, choice.card)
            yield from settle(game, mortal)
        else:
            yield from perform(
                game, mortal, choice, occasion if occasion and choice.key in keys else anytime
            )
        if on_board and not game.lies_on(context.source):
            return NOTHING


def _free_actions(game: Game, mortal: Mortal, occasion: Occasion) -> list[Option]:
    options = offers(game, mortal, occasion, free=True)
    if held := mortal.objects + mortal.followers:
        options += [_dropping(game.catalogue, card) for card in distinct(game, unbound(game, held))]
    return options + cash_options(game, mortal)


@settled
def _dropping(catalogue: Catalogue, card: Card) -> Option:
    label = f"Drop: {catalogue.name(card)}"
    return Option(f"drop:{card}", Verb.DROP, label, card=card, group="Drop", free=True)
