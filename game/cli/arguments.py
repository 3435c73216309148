"""The commands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from game.cli.output import Refusal, say
from game.session.release import VERSION

USAGE_ERROR = 2


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation in someone's script would break when a flag is added.
        super().__init__(**settings, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see `{self.prog} --help`)", USAGE_ERROR)

    def _print_message(self, message: str, file: object = None) -> None:
        say(message.rstrip())


def parse(arguments: Sequence[str]) -> Namespace:
    parser = _Parser(prog="talisman", description="Talisman. With no command, the game opens.")
    parser.add_argument("--version", action="version", version=f"talisman {VERSION}")
    opening = parser.add_mutually_exclusive_group()
    opening.add_argument("--load", type=Path, metavar="SAVE", help="play on from a saved game")
    opening.add_argument("--scenario", type=Path, metavar="FILE", help="play from a scenario")
    _add_mods(parser, "game_mods")
    parser.add_argument(
        "--seed", dest="game_seed", type=_whole, metavar="N", help="fix the shuffles and dice"
    )

    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    _add_simulate(commands.add_parser("simulate", help="let computer players play, with no window"))
    _add_run(commands.add_parser("run", help="play a scenario's answers, and print what happens"))
    _add_check(commands.add_parser("check", help="validate the shipped content, and a mod"))
    _add_mod(commands.add_parser("mod", help="make a mod to start from"))
    _add_preview(commands.add_parser("preview", help="draw one card or board into a PNG"))
    _add_json(commands.add_parser("bench", help="time frames and the engine on this computer"))

    given = parser.parse_args(arguments)
    for_the_game = given.load or given.scenario or given.game_mods or given.game_seed is not None
    if given.command and for_the_game:
        parser.error(f"the flags of {given.command} come after its name")
    return given


def _add_simulate(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=_positive, required=True, metavar="N", help="how many games to play")
    add("--seed", type=_whole, required=True, metavar="S", help="the seed of the first game")
    add("--seats", type=_names, required=True, metavar="LIST", help="levels, as in normal,random")
    add("--sets", type=_names, metavar="LIST", help="the sets to play with (default: all)")
    _add_mods(parser, "mods")
    add(
        "--option",
        dest="options",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="switch a house rule on or off; may be repeated",
    )
    add(
        "--max-rounds",
        type=_positive,
        default=1000,
        metavar="N",
        help="stop a game after this round (default: %(default)s)",
    )
    add("--jobs", type=_positive, default=1, metavar="N", help="processes to use (default: 1)")
    add("--verify", action="store_true", help="check the invariants and saves at every Decision")
    add("--json", action="store_true", help="print one JSON object instead of a table")
    add("--csv", type=Path, metavar="FILE", help="also write the figures for a spreadsheet")


def _add_run(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="SCENARIO", help="a scenario's TOML file")
    _add_mods(parser, "mods")
    parser.add_argument("--json", action="store_true", help="print JSON, the only form there is")


def _add_check(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, nargs="?", metavar="DIR", help="a mod's folder or zip")
    _add_mods(parser, "mods")
    _add_json(parser)


def _add_mod(parser: ArgumentParser) -> None:
    parser.add_argument("verb", choices=("new",), help="what to do")
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder to make")
    parser.add_argument(
        "--board", default="", metavar="ID", help="copy in a shipped board: main, city or lair"
    )


def _add_preview(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=("card", "board"), help="what to draw")
    parser.add_argument("id", metavar="ID", help="of any card, Character or space, or of a board")
    parser.add_argument("out", type=Path, metavar="OUT.png", help="the file to write")
    _add_mods(parser, "mods")


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _add_mods(parser: ArgumentParser, name: str) -> None:
    parser.add_argument(
        "--mod",
        dest=name,
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="load the mod in this folder or zip; may be repeated",
    )


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f'"{text}" is not a whole number') from None


def _positive(text: str) -> int:
    if (number := _whole(text)) < 1:
        raise ArgumentTypeError(f"it must be 1 or more, not {number}")
    return number


def _names(text: str) -> tuple[str, ...]:
    names = tuple(name.strip().lower() for name in text.split(","))
    if not all(names):
        raise ArgumentTypeError(f'"{text}" is not a list of names with commas between them')
    return names


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.lower().partition("=")
    if not equals:
        raise ArgumentTypeError(f'"{text}" is not of the form NAME=VALUE')
    return "_".join(name.split()), value.strip()
