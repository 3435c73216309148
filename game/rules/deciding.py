"""A Character's own Decisions, which carry their free actions as extra options."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.asking import NOTHING, Options, give_up, ranked
from game.rules.cards import drop, note_parting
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
        main, timely, anytime = options(), [], None
        free = context.free and game.state.turn.seat == mortal.seat
        if free and occasion and occasion.moment in mortal.ears:
            timely = offers(game, mortal, occasion, True)
        legal, barred = ranked(main + timely)
        if free and (always or len(legal) > 1):
            more = []
            if Moment.OWN_DECISION in mortal.ears:
                anytime = Occasion(Moment.OWN_DECISION, mortal.seat)
                more = _besides(offers(game, mortal, anytime, True), timely)
            if timely or more:
                legal, barred = ranked([*main, *timely, *more, *partings(game, mortal)])
            else:
                legal += partings(game, mortal)
        if len(legal) < 2:
            return legal[0] if legal else NOTHING
        words = prompt() if prompt else question.prompt
        choice: Option | None = yield replace(question, prompt=words, options=legal, barred=barred)
        choice = choice or (yield from give_up(game, question.seat))
        if not (free and choice.free):
            return choice
        if on_board is None:
            on_board = game.is_card(context.source) and game.lies_on(context.source)
        yield from _act_freely(game, mortal, choice, occasion if choice in timely else anytime)
        if on_board and not game.lies_on(context.source):
            return NOTHING


def _besides(options: list[Option], offered: list[Option]) -> list[Option]:
    if not (options and offered):
        return options
    keys = [option.key for option in offered]
    return [option for option in options if option.key not in keys]


def _act_freely(
    game: Game, mortal: Mortal, choice: Option, occasion: Occasion | None
) -> Flow[None]:
    if choice.action and occasion:
        yield from perform(game, mortal, choice, occasion)
    elif choice.verb is Verb.CASH:
        yield from cash_trophies(game, mortal, stat=choice.stat or Stat.STRENGTH)
    else:
        note_parting(game, mortal, choice.card)
        yield from drop(game, mortal, choice.card)
        yield from settle(game, mortal)


def partings(game: Game, mortal: Mortal) -> Options:
    """The free actions that need no ability, by key: cashing trophies and dropping cards."""
    held = mortal.objects + mortal.followers
    drops = _drops(game.catalogue, *held) if held else ()
    prized = mortal.trophies or (held and not game.catalogue.prizes.isdisjoint(held))
    return cash_options(game, mortal) + drops if prized else drops


@settled
def _drops(catalogue: Catalogue, *held: Card) -> Options:
    options: dict[str, Option] = {}
    for card in held:
        if not (face := catalogue.faces[card]).bound and face.id not in options:
            options[face.id] = Option(
                f"drop:{card}", Verb.DROP, f"Drop: {face.name}", card=card, group="Drop", free=True
            )
    return ranked(options.values())[0]
