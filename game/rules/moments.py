"""Moments: offering what can be done at each, and carrying out the Spell or ability picked."""

from msgspec.structs import replace

from game.rules import events
from game.rules.actions import ability_options, castable, spell_options
from game.rules.aiming import warded
from game.rules.allowances import casting_key, count_casting, count_use
from game.rules.asking import ask
from game.rules.cards import discard
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game, Occasion
from game.rules.limits import settle
from game.rules.onlookers import intervene, onlookers
from game.rules.queries import heeding, holds
from game.rules.resolving import commit, context_at, deed, fire, idle, run
from game.rules.scopes import acting, attempt, unwind, whole
from game.rules.state import Casting, Mortal
from game.rules.stats import pay
from game.rules.terms import Moment
from game.rules.vocabulary import Action


def offers(game: Game, mortal: Mortal, occasion: Occasion, free: bool = False) -> list[Option]:
    if occasion.moment not in mortal.ears:
        return []
    options = ability_options(game, mortal, occasion, free)
    if mortal.spells:
        options += spell_options(game, mortal, occasion, free)
    return options


def stirs(game: Game, mortal: Mortal, moment: str) -> bool:
    """False if a moment could set off nothing of theirs, and offer them nothing."""
    if moment not in mortal.ears:
        return False
    if mortal.spells and not castable(game.catalogue, moment).isdisjoint(mortal.spells):
        return True
    return bool(heeding(game, mortal, moment))


def anyone_stirs(game: Game, moment: str) -> bool:
    """False if a moment that is open to all would surely pass unmarked."""
    for seat in game.state.seats:
        if (mortal := seat.mortal) and moment in mortal.ears:
            return True
    return game.divine


def window(
    game: Game,
    mortal: Mortal,
    occasion: Occasion,
    prompt: str,
    decline: str = "Pass",
    *,
    quiet: bool = False,
) -> Flow[None]:
    """Let `mortal` act at a moment until they pass."""
    while options := offers(game, mortal, occasion):
        question = Decision(
            mortal.seat,
            Question.MOMENT,
            prompt,
            source=occasion.card,
            occasion=occasion,
            quiet=quiet,
        )
        choice = yield from ask(game, question, [*options, passing(decline)])
        if choice.verb is Verb.PASS:
            return
        yield from perform(game, mortal, choice, occasion)


def own_moment(
    game: Game, mortal: Mortal, occasion: Occasion, prompt: str, decline: str
) -> Flow[None]:
    """A moment that is one Character's alone: their triggers, then their window."""
    if occasion.moment in mortal.ears:
        yield from fire(game, mortal, occasion)
        yield from window(game, mortal, occasion, prompt, decline)


def open_to_all(
    game: Game,
    occasion: Occasion,
    prompt: str,
    *,
    but: int | None = None,
    alert: tuple[int, ...] = (),
) -> Flow[None]:
    """Ask each in turn order (B-05). The window is quiet for all but the seats in `alert`."""
    for seat in onlookers(game, occasion) if anyone_stirs(game, occasion.moment) else ():
        mortal = game.state.seats[seat].mortal
        if seat != but and not mortal:
            yield from intervene(game, seat, occasion, prompt, alert)
        elif seat != but and mortal and stirs(game, mortal, occasion.moment):
            quiet = seat not in alert
            yield from acting(game, mortal, window(game, mortal, occasion, prompt, quiet=quiet))


def perform(
    game: Game, mortal: Mortal, option: Option, occasion: Occasion, chooser: int | None = None
) -> Flow[None]:
    """Carry out an Option made by `actions`, which a `chooser` may use through `mortal`."""
    action = option.action
    assert action is not None
    context = replace(
        context_at(game, mortal, option.source, occasion, chooser),
        subject=game.mortal(option.seat) or mortal,
        card=option.card or occasion.card,
        space=option.space,
    )
    context.willing = context.subject is mortal and not context.possessed
    count_use(game, mortal, option, occasion)
    if option.cost:
        yield from pay(mortal, option.cost)
    if option.verb is Verb.CAST:
        count_casting(game, context.chooser, option.source, occasion)
        yield from whole(game, _cast(game, action, context, option))
        yield from settle(game, *game.mortals())
        return
    yield events.Acted(mortal.seat, option.source, option.seat, words=option.label)
    if action.spend and game.is_card(option.source):
        yield from discard(game, option.source, mortal)
        yield from settle(game, mortal)
    yield from attempt(game, _seats(context), run(game, action.on_aim + action.effects, context))
    unwind(game)


def _seats(context: Context) -> tuple[int, ...]:
    return context.actor.seat, context.subject.seat, context.chooser


def _cast(game: Game, action: Action, context: Context, option: Option) -> Flow[None]:
    """A Spell is shown, may be countered, takes effect and is discarded (B-49, R-19)."""
    state, caster, spell = game.state, context.actor, context.source
    by = context.chooser if context.possessed else None
    if game.is_card(spell):
        if not (context.possessed or spell in state.box):
            state.turn.uses[casting_key(caster)] = state.turn.uses.get(casting_key(caster), 0) + 1
        game.move_card(spell, state.resolving)
    casting = Casting(caster.seat, spell, option.seat, by=by)
    state.casting.append(casting)
    yield events.SpellCast(caster.seat, spell, option.seat, option.card or option.space, by)
    yield from attempt(game, (caster.seat,), commit(game, context, deed("cast", card=spell)))
    yield from attempt(game, _seats(context), run(game, action.on_aim, context))

    everyone = tuple(range(len(state.seats)))
    occasion = Occasion(Moment.SPELL_CAST, caster.seat, spell)
    yield from open_to_all(
        game, occasion, _announced(game, context), but=context.chooser, alert=everyone
    )
    state.casting.pop()

    if casting.turned and not casting.countered:
        turner, chooser = context.subject, casting.turned_by
        assert chooser is not None
        context = replace(context, subject=caster, actor=turner, chooser=chooser, willing=False)
        missed = turner is caster or not holds(game, action.only, context)
        casting.countered = missed or bool(
            warded(game, spell, action, context) or idle(game, action.effects, context)
        )
    if not (casting.countered or state.seats[context.chooser].out):
        yield from attempt(game, _seats(context), run(game, action.effects, context))
    if spell in state.resolving:
        yield from discard(game, spell)


def _announced(game: Game, context: Context) -> str:
    caster, spell = context.actor, game.name(context.source)
    at = "" if context.subject is caster else f" on {game.who(context.subject)}"
    if divinity := game.divinity(context.chooser):
        return f"The {game.role_of(divinity).name} casts {spell}{at} through {game.who(caster)}."
    return f"The {game.character(caster).name} casts {spell}{at}."
