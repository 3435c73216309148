"""Encountering a space: its draw, its cards in order, then its text (B-22 to B-26, R-01)."""

from game.rules import events
from game.rules.asking import ask, card_options
from game.rules.belongings import pick_up
from game.rules.cards import can_draw, discard, draw, may_lie
from game.rules.deciding import decide
from game.rules.definitions import TAKING_NUMBER
from game.rules.fights.creatures import as_foes, fight_creatures
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.forecast import enemy_groups
from game.rules.game import Context, Game, Occasion
from game.rules.moments import own_moment
from game.rules.onlookers import open_to_divinities
from game.rules.queries import granted
from game.rules.resolving import fire, run, warnings
from game.rules.scopes import unwind_if_won
from game.rules.state import Mortal
from game.rules.terms import Card, CardType, Moment, Query

_AROUND_A_VISIT = Moment.BEFORE_VISIT, Moment.AFTER_VISIT
_NOTHING_LEFT = 99
"""Higher than any card's encounter number."""


def encounter_space(game: Game, mortal: Mortal) -> Flow[None]:
    space, turn = game.catalogue.spaces[mortal.space], game.state.turn
    kind = space.kind
    safe = bool(kind.on_visit and granted(game, mortal, Query.SAFE))
    if kind.draw and (count := to_draw(game, mortal)):
        turn.drawn_at.append(space.id)
        yield from _draw(game, mortal, count)
    if not kind.hoard:
        yield from meet_cards(game, mortal)
    if kind.hoard or not (mortal.retreating or space.id in turn.met):
        turn.met.append(space.id)
        if kind.on_visit or kind.role or not mortal.ears.isdisjoint(_AROUND_A_VISIT):
            yield from _visit(game, mortal, safe)


def to_draw(game: Game, mortal: Mortal) -> int:
    """How many cards the space would have `mortal` draw."""
    state, kind = game.state, game.catalogue.spaces[mortal.space].kind
    room = 0 if mortal.space in state.turn.drawn_at else kind.draw
    for card in state.board.get(mortal.space, ()):
        room -= card not in state.turn.dropped
    return min(room, can_draw(game, kind.deck)) if room > 0 else 0


def waiting(game: Game, mortal: Mortal) -> list[Card]:
    """The cards on their space that `mortal` has yet to meet. A Divinity's need an arrival."""
    state, found = game.state, []
    turn = state.turn
    for card in state.board.get(mortal.space, ()):
        dormant = card in state.laid and not turn.moved
        if not (dormant or card in turn.met or card in turn.dropped):
            found.append(card)
    return found


def loose_gold(space: str) -> str:
    """Noted among the things met once the Gold on a space has been offered."""
    return f"gold on {space}"


def _draw(game: Game, mortal: Mortal, count: int) -> Flow[None]:
    state, space = game.state, game.space_of(mortal)
    occasion = Occasion(Moment.BEFORE_DRAW, mortal.seat, count=count)
    yield from own_moment(game, mortal, occasion, "You are about to draw.", "Draw")
    drawn: list[Card] = []
    spare = []
    for _ in range(can_draw(game, space.kind.deck)):
        if len(drawn) >= occasion.count or not (card := (yield from draw(game, space.kind.deck))):
            break
        surplus = not may_lie(game, mortal, card, space.id)
        game.lay(card, space.id)
        state.turn.drawn.append(card)
        yield events.Drew(mortal.seat, card, space.id)
        if surplus:
            # It is set aside until the draw is over, or a shuffle could bring it straight back.
            game.move_card(card, state.resolving)
            spare.append(card)
        else:
            drawn.append(card)
    for card in spare:
        yield from discard(game, card)
    while len(drawn) > count:
        question = Decision(mortal.seat, Question.DRAWN, "Discard one of the cards drawn.")
        choice = yield from ask(game, question, card_options(game, Verb.LOSE, "Discard {}", drawn))
        drawn.remove(choice.card)
        yield from discard(game, choice.card)
    yield from on_being_drawn(game, mortal, drawn)


def on_being_drawn(game: Game, mortal: Mortal, drawn: list[Card]) -> Flow[None]:
    space = game.space_of(mortal)
    for card in drawn:
        occasion = Occasion(Moment.CARD_DRAWN, mortal.seat, card)
        if occasion.moment in mortal.ears:
            yield from own_moment(game, mortal, occasion, f"You drew: {game.name(card)}.", "Go on")
        if game.divine:
            prompt = f"The {game.character(mortal).name} has drawn: {game.name(card)}."
            yield from open_to_divinities(game, occasion, prompt)
    for card in drawn:
        if card in game.cards_on(space.id):
            yield from run(game, game.card(card).on_draw, Context.of(mortal, card))


def meet_cards(game: Game, mortal: Mortal) -> Flow[None]:
    state, gold = game.state, loose_gold(mortal.space)
    met = state.turn.met
    while True:
        number, batch = _next_batch(game, mortal)
        if mortal.space in state.loose_gold and gold not in met and number > TAKING_NUMBER:
            number, batch = TAKING_NUMBER, []
        if number > 1 and Moment.AFTER_EVENTS not in met:
            met.append(Moment.AFTER_EVENTS)
            if Moment.AFTER_EVENTS in mortal.ears and (
                number != _NOTHING_LEFT
                or (game.space_of(mortal).kind.on_visit and mortal.space not in met)
            ):
                occasion = Occasion(Moment.AFTER_EVENTS, mortal.seat)
                yield from own_moment(game, mortal, occasion, "There is more here.", "Meet it")
                continue
        if number == _NOTHING_LEFT:
            return
        if number == TAKING_NUMBER:
            met += [*batch, gold]
            yield from _take(game, mortal, batch)
        elif first := batch if len(batch) == 1 else (yield from _first(game, mortal, batch)):
            met += first
            yield from meet(game, mortal, first)


def _next_batch(game: Game, mortal: Mortal) -> tuple[int, list[Card]]:
    """The lowest encounter number among the cards `waiting`, and those that have it."""
    lowest, batch = _NOTHING_LEFT, []
    for card in waiting(game, mortal) if mortal.space in game.state.board else ():
        number = game.catalogue.faces[card].number
        if number < lowest:
            lowest, batch = number, [card]
        elif number == lowest:
            batch.append(card)
    return lowest, batch


def _first(game: Game, mortal: Mortal, batch: list[Card]) -> Flow[list[Card]]:
    """Of cards with one number, the one or the group of Enemies to be met next."""
    batch = [card for card in batch if game.card(card).bouts == 1] or batch
    groups = {group[0]: group for group in enemy_groups(game, batch) or [[c] for c in batch]}
    question = Decision(mortal.seat, Question.ORDER, "Which will you meet first?")
    choice = yield from ask(game, question, card_options(game, Verb.CHOOSE, "{}", groups))
    return groups[choice.card]


def _take(game: Game, mortal: Mortal, cards: list[Card]) -> Flow[None]:
    yield from pick_up(game, Context.of(mortal, mortal.space, free=True), cards)
    for card in cards:
        if game.catalogue.faces[card].bound and card in game.cards_on(mortal.space):
            yield from discard(game, card)


def passed(card: Card) -> str:
    """Noted among the things met when an Enemy's own effects let the visitor by."""
    return f"passed {card}"


def meet(game: Game, mortal: Mortal, cards: list[Card]) -> Flow[None]:
    """Meet one card that is not for taking, or one group of Enemies."""
    for card in cards:
        face = game.card(card)
        if Moment.BEFORE_CARD in mortal.ears:
            occasion = Occasion(Moment.BEFORE_CARD, mortal.seat, card)
            yield from own_moment(game, mortal, occasion, f"You meet the {face.name}.", "Go on")
        if (face.on_meet or not face.is_enemy) and game.lies_on(card):
            yield from _resolve(game, mortal, card)
    turn, lying = game.state.turn, game.cards_on(mortal.space)
    enemies = [
        c for c in cards if game.card(c).is_enemy and c in lying and passed(c) not in turn.met
    ]
    # Only a card that is loosed from the Crown is ever drawn where Enemies are banned (E-10).
    loosed = turn.within and any(card in turn.drawn for card in enemies)
    if enemies and (loosed or not granted(game, mortal, Query.NO_ENEMIES)):
        yield from fight_creatures(game, mortal, as_foes(game, enemies))


def _resolve(game: Game, mortal: Mortal, card: Card) -> Flow[None]:
    face = game.card(card)
    yield events.Met(mortal.seat, card)
    if face.type is CardType.EVENT:
        game.move_card(card, game.state.resolving, [game.cards_on(mortal.space)])
    if not granted(game, mortal, Query.IMMUNE, card):
        yield from run(game, face.on_meet, Context.of(mortal, card, free=True))
    if card in game.state.resolving:
        yield from discard(game, card)


def _visit(game: Game, mortal: Mortal, safe: bool) -> Flow[None]:
    space = game.catalogue.spaces[mortal.space]
    text = space.kind.on_visit
    if space.kind.role == "crown" and (ending := game.ending) and ending.on_visit:
        yield from run(game, ending.on_visit, Context.of(mortal, f"ending:{ending.id}", free=True))
        unwind_if_won(game)
        return
    if text and granted(game, mortal, Query.NO_SERVICES):
        return
    if safe:
        context = Context.of(mortal, space.id, free=True)
        risk = warnings(game, text, context)
        options = [
            Option("roll", Verb.CHOOSE, "Roll anyway", effects=text, warnings=risk),
            passing("Pass safely"),
        ]
        question = Decision(mortal.seat, Question.CHOICE, "You are safe here.", source=space.id)
        if (yield from decide(game, context, question, lambda: options)).verb is Verb.PASS:
            return
    if Moment.BEFORE_VISIT in mortal.ears:
        occasion = Occasion(Moment.BEFORE_VISIT, mortal.seat)
        yield from own_moment(game, mortal, occasion, "How will you go about it?", "Visit in peace")
    if text:
        yield from run(game, text, Context.of(mortal, space.id, free=True))
    if Moment.AFTER_VISIT in mortal.ears:
        yield from fire(game, mortal, Occasion(Moment.AFTER_VISIT, mortal.seat))
