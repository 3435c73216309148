"""Which scene belongs over the table, as the game stands."""

from game.rules.flow import Question
from game.ui.endings.casting_scene import CastingScene
from game.ui.endings.crown_scene import CrownScene
from game.ui.scene import Scene
from game.ui.scenes.curtain import CurtainScene
from game.ui.scenes.den import DenScene
from game.ui.scenes.fight import FightScene
from game.ui.scenes.shop import ShopScene
from game.ui.scenes.snakebite import SnakebiteScene
from game.ui.scenes.victory import VictoryScene
from game.ui.table.playback import Playback


def called_for(playback: Playback, top: Scene) -> type[Scene] | None:
    if playback.curtain is not None:
        return CurtainScene
    if playback.finished:
        return VictoryScene
    if playback.decision and playback.decision.question is Question.CHARACTER:
        return CastingScene
    if playback.at_the_crown:
        return CrownScene
    if playback.visiting:
        return DenScene
    if playback.in_persons_fight:
        return FightScene
    if playback.gambling:
        return SnakebiteScene
    shopping = playback.decision and playback.decision.question is Question.SHOP
    still = isinstance(top, ShopScene) and not playback.waiting and playback.shopping
    return ShopScene if shopping or still else None
