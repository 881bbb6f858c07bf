"""The rival in the TV games. It takes no question from the pack, unless one may be stolen."""

from __future__ import annotations

from birdcage import words as basic
from birdcage.games import moves, tv_rival
from birdcage.games.strengths import PERSON, RIVAL
from birdcage.games.tv import TOP_LEVEL
from birdcage.referee import choices
from birdcage.referee.solo import words
from birdcage.referee.solo.rival import Rival
from birdcage.referee.tv import words as tv
from birdcage.referee.village import words as village

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from birdcage.words import Message, Speech


class TvRival(Rival):
    def __init__(self, host: Any) -> None:
        name = tv.team(RIVAL + 1)
        instead: dict[Message, Message] = {
            name: words.BIRDCAGE,
            tv.team(PERSON + 1): village.player(PERSON + 1),
            tv.whose_question(PERSON + 1): words.YOUR_QUESTION,
            tv.whose_question(RIVAL + 1): basic.alone(words.BIRDCAGE),
            tv.press_selector(name): basic.PRESS_SELECTOR,
        }
        super().__init__(host, instead)

    def pause(self) -> int:
        """Its first move takes the person's answer off a screen."""
        return 2000 if self.host.settled and self.host.on_screen else 500

    def opening(self) -> Speech:
        return () if self.host.puts_questions else (words.COVER_ANSWERS,)

    def is_to_move(self) -> bool:
        game, question = self.host.game, self.host.question_in_hand()
        if question and question.answered and not question.revealed:
            return bool(game.actor == PERSON)  # its turn to commit
        return bool(game.actor == RIVAL)

    def prompt(self) -> Speech:
        game = self.host.game
        is_own_question = game.asks == "verdict" and game.actor == RIVAL
        return (words.goes_for(game.level),) if is_own_question else ()

    def choose(self) -> int:
        host, game = self.host, self.host.game
        if game.actor == PERSON or game.asks == "steal":
            steals = tv_rival.steals(game, host.strength)
            if not host.question_in_hand().rivals:  # or it has said so already
                self.result = (words.STEALS if steals else words.PASSES,)
            if game.actor == PERSON:
                return choices.STEALING if steals else choices.NOT_STEALING
            if not steals:
                return moves.PASS
        elif game.asks == "extra":
            goes_on = tv_rival.goes_on(game, host.strength)
            self.result = (words.GOES_ON,) if goes_on else ()
            return moves.GO if goes_on else moves.STOP
        elif game.asks != "verdict":
            level = tv_rival.level(game)
            is_real = game.variant == "team-challenge" and level == TOP_LEVEL
            if game.asks == "number":
                return host.supply.call(PERSON) if is_real else moves.NUMBER
            return moves.LEVEL + level - (is_real and not host.supply.is_new(level))
        return moves.RIGHT if self.knows(game.level) else moves.WRONG

    def tell(self, result: Speech) -> None:
        host, points = self.host, self.host.game.scores[RIVAL]
        # A bare score may be told as "you have".
        bare = tv.score(points), tv.score_after_loss(points)
        result = tuple(tv.has(words.BIRDCAGE, points) if each in bare else each for each in result)
        # Before a steal, the person has yet to hear which question it is.
        super().tell(result + (host.heading() if host.game.asks == "steal" else ()))
