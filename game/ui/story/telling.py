"""What hovering over the story explains."""

from game.rules.view import View
from game.rules.words import capital, counted
from game.session.story.luck import FAIR_DIE, Luck, Tally
from game.session.story.rise import Hero, Reading, Yardstick
from game.session.story.story import Story
from game.session.story.turning import TurningPoint
from game.ui.canvas import Tip

_FIRST_DICE = "Each is judged by its first dice, before any re-roll or later Spell."
_KINDS = {
    "fights": ("Fights won", "Combats, Psychic Combats and shots. A Stand-off is not a win."),
    "tests": (
        "Tests passed",
        "Tests of Strength or Craft, armour, escapes and other rolls that pass or fail.",
    ),
}


def _way_in(story: Story, at: int) -> str:
    return "Click to replay it." if at >= story.first_recorded else "It is too early to replay."


def _figure(reading: Reading, yardstick: Yardstick) -> str:
    if yardstick is Yardstick.BOTH:
        return f"{reading.totals[0]} + {reading.totals[1]} = {reading.both}"
    return str(reading.by(yardstick))


def round_tip(story: Story, view: View, yardstick: Yardstick, number: int) -> Tip:
    there = [(hero, now) for hero in story.rise.heroes if (now := hero.in_round(number))]
    lines = []
    for hero, now in sorted(there, key=lambda pair: -(pair[1].by(yardstick) or 0)):
        if now.by(yardstick) is not None:
            fell = hero.fall is not None and hero.last_round == number
            lines.append(f"{view.name(hero.figure)}: {_figure(now, yardstick)}" + ", fallen" * fell)
    title = f"{yardstick} after round {number}" if number else f"{yardstick} at the start"
    return Tip(title, "\n".join([*lines, _way_in(story, story.rise.rounds.get(number, 0))]))


def point_tip(story: Story, point: TurningPoint) -> Tip:
    return Tip(f"Round {point.round}", f"{point.text}\n{_way_in(story, point.at)}")


def fall_tip(story: Story, view: View, hero: Hero) -> Tip:
    who, at = capital(view.catalogue.the(hero.figure)), hero.fall or 0
    title = f"Round {max(1, hero.last_round)}"
    return Tip(title, f"{who} {story.fate(at)}.\n{_way_in(story, at)}", hero.figure)


def tally_tip(kind: str, tally: Tally) -> Tip:
    title, about = _KINDS[kind]
    count = f"{tally.won} of {tally.count}. Their chances add up to {tally.expected:.1f}."
    return Tip(title, f"{count if tally.count else 'There were none.'}\n{about} {_FIRST_DICE}")


def dice_tip(luck: Luck) -> Tip:
    if not luck.dice:
        return Tip("Average die", "This seat rolled no dice.")
    low, high = FAIR_DIE - luck.leeway, FAIR_DIE + luck.leeway
    return Tip(
        "Average die",
        f"{counted(luck.pips, 'pip')} on {counted(luck.dice, 'die', 'dice')}. So many fair dice "
        f"nearly always average between {low:.2f} and {high:.2f}.\n"
        "A high roll is not always a good one, so this has no part in the verdict.",
    )


def verdict_tip(tally: Tally) -> Tip:
    if not tally.count:
        return Tip(tally.verdict, "This seat rolled for no fight and no test.")
    chance, how = min(zip(tally.tails, ("badly or worse", "well or better"), strict=True))
    often = f"about {chance:.0%} of the time" if chance >= 0.01 else "less than 1% of the time"
    return Tip(
        tally.verdict,
        f"Fights and tests together: {tally.won} won, and {tally.expected:.1f} expected. "
        f"At the same odds, fair dice do as {how} {often}.",
    )
