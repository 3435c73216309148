"""The effects of the Lair's doors and dens."""

from game.bots.appraisal import befalls
from game.bots.fights import trophy
from game.bots.lair.dens import visiting
from game.bots.lair.expedition import coming_out, going_in
from game.bots.lair.outfit import outfitting
from game.bots.outlook import Outlook
from game.rules.effects.cards import KeepAsObject
from game.rules.game import Context
from game.rules.lair.dens import Dragon
from game.rules.lair.entrances import GoIn, GoOut
from game.rules.lair.finds import FindObject


@befalls(Dragon)
def _dragon(effect: Dragon, outlook: Outlook, context: Context) -> float:
    den = context.subject.space
    if den in outlook.atlas.caves.dens:
        return visiting(outlook, den)
    return outlook.lives(-effect.lives_at_risk(outlook.game, context))


@befalls(GoIn)
def _go_in(effect: GoIn, outlook: Outlook, context: Context) -> float:
    return going_in(outlook, effect) if effect.to in outlook.atlas.caves.faces else 0.0


@befalls(GoOut)
def _go_out(effect: GoOut, outlook: Outlook, context: Context) -> float:
    return coming_out(outlook) if outlook.underground else 0.0


@befalls(FindObject)
def _find(effect: FindObject, outlook: Outlook, context: Context) -> float:
    return outlook.style.found_object


@befalls(KeepAsObject)
def _keep(effect: KeepAsObject, outlook: Outlook, context: Context) -> float:
    return outfitting(outlook, context.source) - trophy(outlook, context.source)
