"""The messages for the events of Video Village. docs/changing-the-code/engines.md lists those."""

from __future__ import annotations

from birdcage.games import events, moves
from birdcage.games.streets import STORES
from birdcage.games.village import JAIL_RACE_SPACES
from birdcage.referee import remarks
from birdcage.referee import words as common
from birdcage.referee.village import names, words
from birdcage.referee.village.names import deck_of, player
from birdcage.words import alone, number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from birdcage.desk import Desk
    from birdcage.games.village import Village
    from birdcage.words import Message, Speech

    Event = tuple[Any, ...]

# Why a piece may move by a count of spaces.
COUNTED_MOVES = ("roll", "card", "jail-break", "u-turn", "reverse")
_NO_EVENT = ("", None)
# Events that are always said the same way.
_EVENTS = {
    "tagged": words.TAG,
    "ignored": words.NO_EFFECT,
    "free-turn": words.FREE_TURN,
    "lose-turn": words.LOSE_TURN,
    "empty": alone(words.EMPTY),
}
_REMARKS = {
    "finish": remarks.FINISH,
    "close-finish": remarks.CLOSE_FINISH,
    "jailed": remarks.JAILED,
    "still-in-jail": remarks.STILL_IN_JAIL,
    "escape": remarks.ESCAPE,
    "wish-granted": remarks.WISH_GRANTED,
    "wish-missed": remarks.WISH_MISSED,
    "tag": remarks.TAG,
    "sent-back": remarks.SENT_BACK,
    "bargain": remarks.BARGAIN,
    "blunder": remarks.BLUNDER,
    "windfall": remarks.WINDFALL,
}


class Narrator:
    """An owner's own board has no numbers on it, so there a move is told as a count."""

    def __init__(self, desk: Desk, game: Village, own_board: bool) -> None:
        self._desk, self._game, self._own_board = desk, game, own_board
        self._streets_told: dict[int, str] = {}  # the street on which each seat was last put
        self._count = 0  # of spaces, by the last roll, card or race; negative is backward

    def narrate(self, happened: list[Event], actor: int, rival: int) -> Speech:
        """A player is named whenever the subject changes."""
        speech: Speech = ()
        before: Event = _NO_EVENT
        for event, after in zip(happened, happened[1:] + [_NO_EVENT]):
            kind = event[events.KIND]
            told = self._of_the_game(event, happened[0])
            if kind == "skipped":
                actor = event[events.SEAT]
                told = (words.misses_turn(player(actor)),)
            elif kind == "raced":
                actor = event[events.SEAT] if event[events.RACED_WON] else rival
                told, self._count = (words.won_race(player(actor)),), JAIL_RACE_SPACES
            elif not told:
                told = self._of_a_player(event, before, after)
                if told and event[events.SEAT] != actor:
                    actor = event[events.SEAT]
                    speech += (alone(player(actor)),)
            speech += told
            before = event
        return speech

    def remark(self, happened: list[Event], highlight: tuple[str, int | None] | None) -> Speech:
        """None between a card and what it asks for, or once "you" would mean someone else."""
        if any(event[events.KIND] in ("skipped", "game") for event in happened):
            return ()
        if happened and happened[-1][events.KIND] in ("card", "task"):
            return ()
        if not highlight:
            first = happened[0] if happened else _NO_EVENT
            if first[events.KIND] != "cash" or first[events.CASH_WHY] != "do-it-yourself":
                return ()
            if first[events.CASH_CHANGE]:
                return (remarks.HIT,)
            return (remarks.MISS,) if self._game.effect == moves.QUESTION else ()  # not a stunt
        name, seat = highlight
        if name in _REMARKS:
            return (_REMARKS[name],)
        game, who = self._game, player(seat or 0)
        second, best = sorted(map(game.total, range(game.players)))[-2:]
        if name == "comeback":
            return (remarks.back_on_top(who, best, second),)
        return (remarks.richest(who, best, second),)

    def recording(self, deck: str, card_number: int, part: str = "") -> str:
        """The card's text, or with "-a" its answer. Empty if the drive has no recording of it."""
        clip = "cards/%s/%d%s" % (deck, card_number, part)
        return clip if card_number and self._desk.voice.speaker.has(clip) else ""

    def card(self, deck: str, card_number: int) -> Speech:
        """A dealt card, read out or else named. Either would give away one that is face down."""
        if not card_number or deck == self._game.reason == "auction-block":
            return ()
        return (self.recording(deck, card_number) or words.card(card_number),)

    def opening(self) -> Speech:
        (first, second), mayor = self._game.seats, self._game.mayor
        speech: Speech = (words.against(player(first), player(second)),)
        if mayor is not None:
            speech += (words.is_mayor(player(mayor)),)
        return speech + (words.HIGH_ROLL,)

    def outcome(self) -> Speech:
        winner = self._game.winner
        return (common.TIE if winner is None else common.wins(player(winner)),)

    def _total(self, seat: int) -> Message:
        return words.has(player(seat), self._game.total(seat))

    def _of_the_game(self, event: Event, first: Event) -> Speech:
        kind = event[events.KIND]
        speech: Speech = ()
        if kind == "tie":
            speech = (common.TIE,)
        elif kind == "turn" and first[events.KIND] == "rolled":
            if first[events.ROLLED_REASON] == "opening":
                speech = (words.starts(player(event[events.SEAT])),)
        elif kind == "banked":
            speech = (self._total(event[events.SEAT]),)
        elif kind == "game":
            self._streets_told.clear()
            start = words.JAIL_DOOR if self._game.start else words.START
            speech = (words.NEXT_GAME, words.go_to(start)) + self.opening()
        elif kind == "over":
            for seat in range(self._game.players):
                speech += (self._total(seat),)
            speech += self.outcome() + (remarks.VILLAGE_FANFARE, self._desk.react(True))
        return speech

    def _of_a_player(self, event: Event, before: Event, after: Event) -> Speech:
        kind = event[events.KIND]
        if kind in ("free-turn", "lose-turn") and self._has_said_it(before):
            return ()
        if kind in _EVENTS:
            return (_EVENTS[kind],)
        if kind == "rolled":
            face = event[events.ROLLED_FACE]
            self._count = -face if event[events.ROLLED_REASON] == "reverse" else face
            return () if self._says_the_count(after, event) else (alone(number(face)),)
        if kind == "effect":
            effect, amount = event[events.EFFECT_KIND], event[events.EFFECT_AMOUNT]
            self._count = -amount if effect == moves.BACK else amount
            return () if self._says_the_count(after, event) else (_effect(effect, amount),)
        if kind == "moved":
            return self._moved(event, before, after)
        if kind == "cash":
            return self._cash(event, before)
        if kind == "stayed":
            too_far = event[events.STAYED_WHY] == "too-far"
            return (words.TOO_FAR, words.STAY) if too_far else (words.STAY,)
        if kind == "card":
            deck, card_number = deck_of(event[events.CARD_RACK]), event[events.CARD_NUMBER]
            if not card_number:
                return (words.DRAW,)
            # A task says what is at stake first.
            return () if deck == "do-it-yourself" else self.card(deck, card_number)
        if kind == "task":
            reward, is_stunt = event[events.TASK_REWARD], event[events.TASK_KIND] == moves.STUNT
            task = words.stunt_for(reward) if is_stunt else words.question_for(reward)
            return (task,) + self.card("do-it-yourself", self._game.card)
        if kind == "key":
            return (words.key(event[events.KEY_DOLLARS]),)
        if kind == "forgone":
            worth = words.was_worth(event[events.FORGONE_DOLLARS])
            return self.card("auction-block", self._game.card) + (worth,)
        if kind == "returned":
            return (alone(names.answer(moves.RETURN, STORES.index(event[events.RETURNED_STORE]))),)
        if kind == "finished":
            return (self._desk.react(True),) + ((words.GAME_OVER,) if self._game.asks else ())
        return ()

    def _has_said_it(self, before: Event) -> bool:
        """Whether a card, or a space that was named, has just said what now happens."""
        kind = before[events.KIND]
        return bool(kind == "effect" or (kind == "moved" and self._own_board))

    def _says_the_count(self, after: Event, event: Event) -> bool:
        """Whether a move follows that is told by this roll's or this card's count."""
        is_own_move = after[events.KIND] == "moved" and after[events.SEAT] == event[events.SEAT]
        return self._own_board and is_own_move and after[events.MOVED_SPACE] is not None

    def _moved(self, event: Event, before: Event, after: Event) -> Speech:
        why, onto, count = event[events.MOVED_WHY], event[events.MOVED_SPACE], self._count
        seat, street = event[events.SEAT], event[events.MOVED_STREET]
        same_street, self._streets_told[seat] = self._streets_told.get(seat) == street, street
        place = names.PLACES[street]
        if onto is None:  # the places off the streets have names
            is_sent = street == "jail" and why != "exchange"
            return () if is_sent and self._has_said_it(before) else (words.go_to(place),)
        if self._own_board and why not in COUNTED_MOVES:
            return ()  # the pieces have been told to exchange places
        if self._own_board:
            name, is_back = names.any_space(onto), count < 0
            return (words.back_onto(-count, name) if is_back else words.forward_onto(count, name),)
        if not self._desk.brisk:
            there = words.go_to_street(place, event[events.MOVED_COUNT])
        elif same_street and why in COUNTED_MOVES:
            there = words.go_to_count(event[events.MOVED_COUNT])
        else:
            there = words.street(place, event[events.MOVED_COUNT])
        has_no_effect = why == "exchange" or after[events.KIND] == "tagged"
        return (there,) + (() if has_no_effect else names.space(onto))

    def _cash(self, event: Event, before: Event) -> Speech:
        change, why = event[events.CASH_CHANGE], event[events.CASH_WHY]
        if why == "card":  # which has named the sum, though a fine may be more than was won
            has = words.has(player(event[events.SEAT]), event[events.CASH_BALANCE])
            return () if abs(change) == before[events.EFFECT_AMOUNT] else (has,)
        speech: Speech = (words.collects(change),) if change else ()
        if why == "do-it-yourself":
            return (self._desk.react(change > 0, True),) + speech
        if not change:
            speech = (alone(words.NOTHING),)
        elif why == "space" and self._own_board:  # the move has just named the sum
            speech = (words.COLLECT_IT,)
        elif why == "space" and self._desk.brisk:
            speech = (words.collects_briefly(change),)
        if why == "auction-block":
            return self.card(why, self._game.card) + speech
        return (words.BONUS,) + speech if why == "finish" else speech


def _effect(kind: int, amount: int) -> Message:
    """What a card says."""
    if kind in (moves.COLLECT, moves.PAY):
        return words.pays(amount) if kind == moves.PAY else words.collects(amount)
    if kind in (moves.FORWARD, moves.BACK):
        return words.go_back(amount) if kind == moves.BACK else words.go_forward(amount)
    return alone(names.answer(kind))
