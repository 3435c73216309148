"""Random City positions with much at stake, and what the Law keeps true in all of them."""

from game.rules.flow import Question
from game.rules.scenario import Scenario, SeatPlan, lay_out
from game.rules.state import Phase
from tests.rules.city.town import (
    ANVIL,
    ARMOURY,
    BANK,
    CASTLE,
    DONJON,
    GATE,
    INN,
    MINT,
    SQUARE,
    STABLES,
    WHARF,
)
from tests.table import content

CITY = ("base", "city")
OFFICES = ("high_mage", "kings_champion", "master_thief", "sheriff")
HAUNTS = (MINT, MINT, BANK, SQUARE, WHARF, WHARF, DONJON, STABLES, CASTLE, INN, GATE)
HAUNTS += (ANVIL, ARMOURY, "city/enchantress")


def city_brawl(chance, seats, stowaway=False):
    """Frail Characters: wanted, in debt, in Office or jailed, with animals tethered and boarded.

    With `stowaway`, the first is about to start a turn on the Wharf with nothing to detain them.
    """
    catalogue = content(CITY).catalogue

    def shuffled(items):
        items = list(items)
        chance.shuffle(items)
        return items

    def cards(fits):
        faces = catalogue.copies.values()
        return shuffled(f.id for f in faces if fits(f) and not (f.barred_to or f.unique))

    def some(pile, most):
        return tuple(pile.pop() for _ in range(min(len(pile), chance.below(most + 1))))

    spells = cards(lambda face: face.type == "spell")
    animals = cards(lambda face: face.is_object and "oversize" in face.tags)
    objects = cards(lambda face: face.is_object and face.bulk and "oversize" not in face.tags)
    followers = cards(lambda face: face.type in ("follower", "dragon"))
    offices = shuffled(OFFICES)

    def plan(character):
        space = HAUNTS[chance.below(len(HAUNTS))]
        held = () if space == DONJON else some(animals, 2)
        carrier = any(card.endswith(("mule", "cart")) for card in held)
        papers = [status for status in ("warrant", "loan") if chance.below(2)]
        papers += ["prisoner"] * (space == DONJON) + ["quest_enemy"] * (not chance.below(6))
        return SeatPlan(
            character=character,
            at=space,
            lives=1 + chance.below(3),
            gold=chance.below(9),
            gained_craft=5,
            spells=some(spells, 3),
            objects=held + some(objects, 6 if carrier else 2),
            followers=some(followers, 2),
            stowed=some(animals, 1),
            statuses=(*papers, *some(offices, 1)),
        )

    characters = shuffled(catalogue.playable)[:seats]
    plans = [plan(character) for character in characters]
    if stowaway:
        plans = [SeatPlan(character=characters[0], at=WHARF, statuses=("warrant",)), *plans[1:]]
    scenario = Scenario(
        seats=tuple(plans),
        seed=chance.below(2**32),
        begin=Phase.MOVE if stowaway else shuffled([Phase.START, Phase.ENCOUNTER])[0],
        top={"city": tuple(cards(lambda f: f.deck == "city" and f.type in ("event", "place"))[:8])},
        dice=tuple(shuffled([1] * 6 + [2, 2, 3, 4, 5, 6])),
    )
    return lay_out(catalogue, scenario)


def keep_the_law(engine):
    game, decision = engine.game, engine.decision
    held = {m.seat: [lasting.status for lasting in m.statuses] for m in game.mortals()}
    for office in OFFICES:
        assert sum(office in statuses for statuses in held.values()) <= 1
    for mortal in game.mortals():
        statuses = held[mortal.seat]
        assert len(set(statuses)) == len(statuses)
        assert sum(status in OFFICES for status in statuses) <= 1
        if "prisoner" in statuses:
            assert mortal.space == DONJON
        elif mortal.space == DONJON and decision and decision.question is Question.TURN_START:
            raise AssertionError("someone lingers in the Donjon who is no prisoner")
    assert DONJON not in game.state.board
    assert DONJON not in game.state.loose_gold
    if decision and decision.question is Question.MOVE:
        mover = game.mortal(decision.seat)
        bound = mover.space.startswith("city/") and {"warrant", "loan"} & set(held[mover.seat])
        for option in decision.options:
            assert option.space != DONJON
            if bound and option.path and option.space.startswith("main/"):
                assert option.warnings
