"""The rival in Video Village. The person still starts each race, and enters the box's cards."""

from __future__ import annotations

from birdcage import words as basic
from birdcage.games import events, moves, village_rival
from birdcage.games.strengths import PERSON, RIVAL, TAP_MS, TASK_LEVEL
from birdcage.referee import choices
from birdcage.referee import words as common
from birdcage.referee.solo import words
from birdcage.referee.solo.rival import Rival
from birdcage.referee.village import words as village

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from birdcage.words import Message, Speech

_SAID: dict[int, Message] = {
    moves.SEND_BACK: words.SENDS_BACK,
    moves.ACCEPT: words.TAKES_OFFER,
    moves.REJECT: words.TAKES_CARD,
}


class VillageRival(Rival):
    def __init__(self, host: Any, decks: Sequence[bytes]) -> None:
        name = village.player(RIVAL + 1)
        lanes = common.buttons(village.player(PERSON + 1), name)
        super().__init__(host, {name: words.BIRDCAGE, lanes: basic.PRESS_CHEERS})
        self._fair_dollars = village_rival.fair_bid(decks)
        self.tap_ms = TAP_MS[host.strength - 1]

    def pause(self) -> int:
        """Someone has to move its piece, and on a screen to read its card."""
        return 2000 if self.host.on_screen and self.host.game.reason == "do-it-yourself" else 900

    def is_to_move(self) -> bool:
        game = self.host.game
        return game.actor == RIVAL and game.asks in ("roll", "verdict") + village_rival.ASKS

    def prompt(self) -> Speech:
        game = self.host.game
        if game.asks == "offer":
            return (village.offer(game.bid),)
        if game.asks in ("guess", "wish"):  # its answer is one word
            return (basic.alone(words.BIRDCAGE),)
        return (words.ROLLS,) if game.asks == "roll" else ()

    def tell(self, result: Speech) -> None:
        """The brief form may be told as "you get"."""
        for event in self.host.events:
            if event[events.KIND] == "cash":
                dollars = event[events.CASH_CHANGE]
                brief, full = village.collects_briefly(dollars), village.collects(dollars)
                result = tuple(full if each == brief else each for each in result)
        super().tell(result)

    def choose(self) -> int:
        host, game = self.host, self.host.game
        if game.asks == "roll":
            return host.roll_die()  # type: ignore[no-any-return]
        if game.asks != "verdict":
            move = village_rival.choose(game, self._fair_dollars)
            self.result = (_SAID[move],) if move in _SAID else ()
            return move
        if host.answer_hidden:  # the person has heard the question, and would like to know
            return choices.ANSWERED
        return moves.YES if self.knows(TASK_LEVEL) else moves.NO
