"""A Character's own Decisions, which carry their free actions as extra options."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.asking import NOTHING, ask, forced
from game.rules.cards import drop, note_parting
from game.rules.catalogue import Catalogue, settled
from game.rules.flow import Decision, Flow, Option, Verb
from game.rules.game import Context, Game, Occasion
from game.rules.limits import settle
from game.rules.moments import offers, perform
from game.rules.queries import heeding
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
    occasion, on_board = question.occasion, None
    while True:
        main = options()
        question = replace(question, prompt=prompt()) if prompt else question
        if not (context.free and game.state.turn.seat == mortal.seat):
            return (yield from ask(game, question, main))
        timely = offers(game, mortal, occasion, free=True) if occasion else []
        if not (always or _is_a_choice(main + timely)):
            return forced(main)
        anytime = Occasion(Moment.OWN_DECISION, mortal.seat)
        free, keys = _free_actions(game, mortal, anytime), []
        if timely:
            keys = [option.key for option in timely]
            free = [option for option in free if option.key not in keys]
        choice = yield from ask(game, question, main + timely + free)
        if not choice.free:
            return choice
        if on_board is None:
            on_board = game.is_card(context.source) and game.lies_on(context.source)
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


def _is_a_choice(options: list[Option]) -> bool:
    legal = 0
    for option in options:
        legal += not option.barred
    return legal > 1


def may_act_freely(game: Game, mortal: Mortal) -> bool:
    """False if they surely have no free action."""
    holding = mortal.objects or mortal.followers or mortal.spells or mortal.trophies
    return bool(holding or heeding(game, mortal, Moment.OWN_DECISION))


def _free_actions(game: Game, mortal: Mortal, occasion: Occasion) -> list[Option]:
    options = offers(game, mortal, occasion, free=True)
    if mortal.objects or mortal.followers:
        options += _drops(game.catalogue, *mortal.objects, *mortal.followers)
    if mortal.objects or mortal.trophies:
        options += cash_options(game, mortal)
    return options


@settled
def _drops(catalogue: Catalogue, *held: Card) -> list[Option]:
    options: dict[str, Option] = {}
    for card in held:
        if not (face := catalogue.faces[card]).bound and face.id not in options:
            options[face.id] = Option(
                f"drop:{card}", Verb.DROP, f"Drop: {face.name}", card=card, group="Drop", free=True
            )
    return list(options.values())
