"""What could be done with each card of a Divinity's hand, had it the Power."""

from functools import cached_property

from msgspec.structs import replace

from game.bots.divine import weights
from game.bots.divine.blows import banishes, strips, to_the_others, to_the_victim, wounding
from game.bots.divine.placing import races, traffic, traps
from game.bots.divine.plays import Play
from game.bots.divine.spells import casting, spell_promise
from game.bots.divine.stakes import Stakes
from game.bots.outlook import Outlook
from game.rules.divine.calling import ByPower
from game.rules.divine.costs import cost
from game.rules.divine.power import is_talisman
from game.rules.divine.reach import placing_refusal, playing_refusal, unplaceable
from game.rules.divine.spells import own_turn_casts
from game.rules.divine.terms import MOST_POWER
from game.rules.flow import Verb
from game.rules.terms import Card


class Hand:
    def __init__(self, stakes: Stakes) -> None:
        self.stakes, self.game, self.me = stakes, stakes.game, stakes.me
        calling = self.game.role_of(self.me).plays
        self._talismans_in = calling.talismans_in if isinstance(calling, ByPower) else ""
        self.plays: list[Play] = []
        """Those that are legal, and do us some good."""
        self.awaited: list[Play] = []
        """Those whose moment is a few turns off."""
        self.promise: dict[Card, float] = {}
        """What each card may bring if it is kept for its moment."""
        self.talismans = [card for card in self.me.cards if is_talisman(self.game, card)]
        for card in self.me.cards:
            if self.game.card(card).cast:
                self._weigh_spell(card)
            elif card in self.talismans:
                self._weigh_talisman(card)
            elif banishes(stakes.atlas, card):
                self._weigh_banishment(card)
            else:
                self._weigh(card)

    def _weigh_spell(self, spell: Card) -> None:
        self.promise[spell] = spell_promise(self.stakes, spell)
        for way in own_turn_casts(self.game, replace(self.me, power=MOST_POWER), spell):
            if not way.barred and (found := casting(self.stakes, way)) > 0:
                aimed = (way.seat, way.space, way.vessel, way.card)
                self.plays.append(Play(spell, Verb.CAST, way.power, found, *aimed))

    def _weigh_talisman(self, card: Card) -> None:
        servant = self.stakes.servant
        needed = servant.talisman if servant and not servant.has_talisman else 0.0
        self.promise[card] = weights.OUT_OF_REACH * needed
        self._place(card, list(races(self.stakes, self._talismans_in)))

    def _weigh_banishment(self, card: Card) -> None:
        """It waits until a leader has paid for all of the way but the last step."""
        stakes, price = self.stakes, cost(self.game, self.me, card)
        self.promise[card] = stakes.malice * weights.BANISHMENT * self._at_home(card)
        for seat in stakes.leaders:
            theirs = stakes.outlooks[seat]
            if not (theirs.crowned or playing_refusal(self.game, card, theirs.me)):
                ripe = stakes.atlas.crown in self.game.space_of(theirs.me).onward
                found = -stakes.regard[seat] * weights.BANISHMENT
                play = Play(card, Verb.PLAY, price, found, seat)
                (self.plays if ripe else self.awaited).append(play)

    def _weigh(self, card: Card) -> None:
        stakes, face, price = self.stakes, self.game.card(card), cost(self.game, self.me, card)
        promise = stakes.malice * weights.STRIPPING * strips(stakes.atlas, card)
        for seat, theirs in stakes.outlooks.items():
            if seat == self.me.servant:
                promise = max(promise, self._as_a_gift(card, theirs))
            elif face.is_enemy or face.on_meet or face.on_take:
                promise = max(promise, self._as_a_blow(card, theirs))
        self.promise[card] = promise
        if price > MOST_POWER:
            parts = (price - 1) // MOST_POWER
            found = weights.SUMMONING * promise / parts
            self.plays.append(Play(card, Verb.SUMMON, MOST_POWER, found))
        elif stakes.destroys or stakes.leaders:
            self._place(card, list(traps(stakes, card, self._traffic)))

    def _as_a_gift(self, card: Card, servant: Outlook) -> float:
        """Note the play, and tell its promise: a gift gains nothing by waiting, unless it must."""
        seat = servant.me.seat
        found = to_the_victim(servant, card) + to_the_others(self.stakes, card, seat)
        if found <= 0 or self._note(card, servant, found):
            return 0.0
        return found * (weights.OUT_OF_REACH if self._at_home(card) else weights.OFF_THE_BOARD)

    def _as_a_blow(self, card: Card, theirs: Outlook) -> float:
        """Note the play, and tell its promise: the same blow, when a Life is dearer."""
        stakes, seat = self.stakes, theirs.me.seat
        felt = to_the_victim(theirs, card)
        wounds = wounding(stakes, card, seat) if felt < 0 else 0.0
        besides = felt - wounds * theirs.lives(-1)
        if stakes.past_caring(theirs) or (theirs.inside and self.game.card(card).bound):
            besides *= weights.ALL_BUT_LIVES
        felt = besides + wounds * theirs.lives(-1)
        found = stakes.regard[seat] * felt + to_the_others(stakes, card, seat)
        later = wounds * weights.LIFE_AT_THE_RIGHT_TIME - besides
        if found > 0 and self._note(card, theirs, found, wounds):
            if wounds and seat in stakes.leaders and theirs.me.lives > 1:
                price = cost(self.game, self.me, card)
                self.awaited.append(Play(card, Verb.PLAY, price, -stakes.regard[seat] * later))
            return stakes.malice * later
        return stakes.malice * later * (1 if self._at_home(card) else weights.OFF_THE_BOARD)

    def _note(self, card: Card, theirs: Outlook, found: float, wounds: float = 0.0) -> bool:
        price = cost(self.game, self.me, card)
        if price > MOST_POWER or playing_refusal(self.game, card, theirs.me):
            return False
        self.plays.append(Play(card, Verb.PLAY, price, found, theirs.me.seat, wounds=wounds))
        return True

    def _at_home(self, card: Card) -> bool:
        return self.game.card(card).deck == self.stakes.home_deck

    @cached_property
    def _traffic(self) -> dict[str, dict[int, float]]:
        return traffic(self.stakes)

    def _place(self, card: Card, spaces: list[tuple[str, float]]) -> None:
        """The best space that is allowed."""
        game = self.game
        if unplaceable(game, card) or not self._at_home(card):
            return
        for space, found in sorted(spaces, key=lambda scored: -scored[1]):
            if found <= 0:
                return
            where = game.catalogue.spaces[space]
            if not placing_refusal(game, self.me, card, where, self._talismans_in):
                price = cost(game, self.me, card)
                self.plays.append(Play(card, Verb.PLACE, price, found, space=space))
                return

    def held_back(self, card: Card) -> float:
        """What playing a card now would forgo. Only the best few will ever see their moment."""
        if card in self.talismans:
            return 0.0
        better = sum(other > self.promise[card] for other in self.promise.values())
        share = self.stakes.style.thrift * weights.HELD_BACK
        return share * self.promise[card] * (better < weights.CARDS_HELD_BACK)

    def keeping(self, card: Card) -> float:
        """What discarding it would forgo."""
        stakes = self.stakes
        best = max([self.promise[card], *(play.worth for play in self.plays if play.card == card)])
        if card in self.talismans:
            gained = stakes.power(MOST_POWER) - stakes.power(self.me.power)
            return max(best, weights.REFILL * stakes.power(MOST_POWER)) - gained
        return best - weights.OUTLAY * stakes.power(MOST_POWER) * cost(self.game, self.me, card)
