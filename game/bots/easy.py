"""The `easy` computer player: a beginner, who is rash or timid, and forgetful."""

from collections.abc import Callable
from functools import cache
from zlib import crc32

from msgspec.structs import replace

from game.bots.normal import judge
from game.bots.style import Style
from game.rules.chance import Chance
from game.rules.flow import Decision, Option, Verb
from game.rules.view import View

_BEGINNER = Style(
    # Gold glitters more than a point of Strength, and a Talisman can wait.
    strength=0.8,
    leading_craft=0.6,
    lesser_craft=0.4,
    gold=2.5,
    talisman_early=1.5,
    arms=0.6,
    arms_of_the_frail=0.6,
    trophy_hoard=7,
    # Only what is close at hand is noticed.
    furthest_lure=3,
    faint_lure=1.5,
    nearly_ready=0.25,
    # A Divinity spends what it has as soon as it can.
    thrift=0.0,
)
RASH = replace(
    _BEGINNER,
    life=0.35,
    death=1.5,
    gains_lost=0.2,
    wounds_borne=2,
    spell_reserve=0.0,
    spite=0.6,
    ready=0.3,
    safe_enough=0.2,
    press_on=0.1,
    fit_strength=4,
    turn_outside=0.2,
)
"""It picks fights, goes about wounded, and will not turn back."""
TIMID = replace(
    _BEGINNER,
    life=2.5,
    wounds_borne=0,
    unseen_card=0.45,
    spell_reserve=1.5,
    spare_spell_reserve=0.8,
    refilled_spell_reserve=0.8,
    spite=0.05,
    spite_for_a_contender=0.1,
    spite_for_a_leader=0.8,
    ready=0.62,
    ready_in_a_race=0.62,
    safe_enough=0.85,
    fit_strength=10,
)
"""It shuns a fair risk, hoards its Spells, and puts off the run for the Crown."""

_ROUNDS_OF_A_LAPSE = 4
_LAPSES_IN_TEN = 5


def play_easily(decision: Decision, look: Callable[[], View], luck: Chance) -> Option:
    view = cache(look)
    if any(option.verb in (Verb.CAST, Verb.CASH) for option in decision.options):
        decision = replace(decision, options=_remembered(view(), decision))
    if len(decision.options) == 1:
        return decision.options[0]
    return judge(decision, view, luck, temperament(view(), decision.seat))


def temperament(view: View, seat: int) -> Style:
    """It goes with the Character, so that it needs no memory."""
    return (RASH, TIMID)[_whim(view.figurehead(seat), seat) % 2]


def forgets(view: View, seat: int, verb: Verb) -> bool:
    """Spells and trophies each slip its mind for a few rounds at a time."""
    spell_of_play = view.state.round // _ROUNDS_OF_A_LAPSE
    return _whim(view.figurehead(seat), seat, verb, spell_of_play) % 10 < _LAPSES_IN_TEN


def _remembered(view: View, decision: Decision) -> tuple[Option, ...]:
    """A Spell that is no card, such as the Crown's, is never forgotten."""

    def slips(option: Option) -> bool:
        held = option.verb is Verb.CASH or (
            option.verb is Verb.CAST and view.is_card(option.source)
        )
        return held and forgets(view, decision.seat, option.verb)

    return tuple(option for option in decision.options if not slips(option)) or decision.options


def _whim(*facts: object) -> int:
    return Chance.seeded(crc32(" ".join(map(str, facts)).encode())).next()
