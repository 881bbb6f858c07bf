"""Hosts Video Village: asks for each roll and choice, and says what came of it."""

from __future__ import annotations

from birdcage import gestures
from birdcage import words as basic
from birdcage.games import events, moves
from birdcage.games.standings import MAX_BID_DOLLARS
from birdcage.games.streets import RACKS
from birdcage.games.village import CASH_OR_TURN_DOLLARS, COUNCIL_DOLLARS, Village
from birdcage.games.village_highlights import VillageHighlights
from birdcage.referee import remarks
from birdcage.referee import words as common
from birdcage.referee.host import Host
from birdcage.referee.record import CHOSEN, OPTIONS_AT, PLAYERS_MASK, SHORT, strength_in
from birdcage.referee.village import names, words
from birdcage.referee.village.names import deck_of, player
from birdcage.referee.village.narrator import Narrator
from birdcage.referee.village.options import RACES, TUBES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from birdcage.desk import Desk
    from birdcage.games.standings import Deal
    from birdcage.referee.village.options import Board
    from birdcage.words import Message, Speech

_RACE = "birdcage.referee.village.race"


class VillageHost(Host):
    """What is alike whether the unit deals the cards or they come from the box."""

    game: Village
    hears_cage = True
    shown_by = "birdcage.view.village"
    theme, opening_line = remarks.VILLAGE_THEME, remarks.VILLAGE_OPENING
    answer_hidden = False  # the card in hand has an answer that is not due yet

    def __init__(
        self, desk: Desk, board: Board, header: bytes, deal: Callable[[int], Deal] | None = None
    ) -> None:
        options = header[OPTIONS_AT]
        board_number, _, streets, decks = board
        players = 2 if strength_in(options) else options & PLAYERS_MASK
        game = Village(streets, players, bool(options & RACES), deal, bool(options & SHORT))
        super().__init__(desk, game, header, board_number, game.players)
        self.tubes = options & TUBES
        self.narrator = Narrator(desk, game, bool(board_number))
        self._racers_told = (0, 0)  # the pair who have heard how to race
        if self.strength:
            from birdcage.referee.solo.village import VillageRival

            self.rival = VillageRival(self, decks)

    def terms(self) -> Speech:
        return (common.SHORT_GAME, words.go_to(words.JAIL_DOOR)) if self.game.start else ()

    def start(self, now_ms: int) -> None:
        if self.record.is_damaged:
            self.desk.hand_over("birdcage.referee.village.setup", 0, True)
            return
        if not (self.resumed or self.desk.saved.in_play):
            self.record.save()  # the set-up's answers are worth keeping, but not a game in play
        super().start(now_ms)

    def pose(self) -> None:
        game = self.game
        asks, legal, who = game.asks, game.legal(), player(game.actor or 0)
        if game.reason in RACKS and asks != "race":
            self.last_card = deck_of(game.reason), game.card
        if asks is None:
            super().pose()
        elif asks == "roll":
            self.ask(asks, (self._call_to_roll(who),), (), legal)
            has_cage = self.desk.has_cage and not self.desk.surface
            self.hint = (words.CAGE_OR_SELECTOR if has_cage else basic.PRESS_SELECTOR,)
            self.explain(self.hint)
            if game.reason == "turn" and not self.explains:
                self.question = (words.your_turn(who),)
        elif asks == "wish":
            self.ask(asks, (words.wish(who),), legal, legal)
            self.explain(self.hint)
        elif asks == "bid":
            self.ask_dollars(asks, (words.BID,), moves.BID)
            if game.card and not self.desk.surface:  # the Mayor has only print to look it up in
                self.reading = (words.card(game.card),)
            self.explain(self.hint)
        elif asks == "race" and not self.tubes:
            self.ask(asks, (basic.alone(words.RACE),), ())
            lanes = common.buttons(player(game.seats[0]), player(game.seats[1]))
            self.hint = lanes, words.RACE_RULES, basic.PRESS_SELECTOR
            self.cue = (basic.PRESS_SELECTOR,) if self._racers_told == game.seats else self.hint
        elif asks == "race":
            self.ask_either(asks, (basic.alone(words.RACE), words.WHO_WON), self.racers(), False)
        elif asks == "offer":
            self.ask_either(asks, (words.offer(game.bid), words.take_it(who)), legal, True)
        elif asks == "verdict":
            self.ask_either(asks, (common.right_or_wrong_for(who),), legal, True)
        else:
            question = words.guess(who) if asks == "guess" else basic.alone(who)
            self.ask_either(asks, () if asks == "vote" else (question,), legal, False)

    def ask_dollars(self, asks: str, question: Speech, kind: int) -> None:
        """$5 to $100 and then $0, with the pads at $10 to $60."""
        choices = list(range(kind + 5, kind + MAX_BID_DOLLARS + 1, 5)) + [kind]
        self.ask(asks, question, choices, range(kind + 10, kind + 61, 10))
        self.pads_select = True

    def racers(self) -> tuple[int, int]:
        """The moves that say the lower seat won, and the higher."""
        first = self.game.actor == self.game.seats[0]
        return (moves.WON, moves.LOST) if first else (moves.LOST, moves.WON)

    def _call_to_roll(self, who: Message) -> Message:
        reason = self.game.reason
        if reason == "one-two-three-go":
            return words.roll_low(who)
        if reason == "town-council":
            return words.roll_odd(who, COUNCIL_DOLLARS)
        is_for_bid = reason == "auction-block" and not self.desk.brisk
        return words.roll_for_bid(who) if is_for_bid else words.roll(who)

    def label(self, choice: int) -> Message:
        kind, value = choice & moves.KIND_MASK, choice & moves.VALUE_MASK
        if kind in (moves.ROLL, moves.WISH):
            return basic.number(value)
        if kind in (moves.BID, moves.AMOUNT, moves.CASH):
            return words.dollars(CASH_OR_TURN_DOLLARS if kind == moves.CASH else value)
        if kind in (moves.WON, moves.LOST):
            return player(self.game.seats[self.racers().index(kind)])
        return names.answer(kind, value) if kind else super().label(choice)

    def answer(self, action: str) -> int | None:
        if self.asks == "roll" and action in (gestures.SELECTOR, gestures.ROLL):
            return self.roll_die()
        if self.asks == "race" and not self.tubes and action == gestures.SELECTOR:
            self._racers_told = self.game.seats
            self.desk.cover(_RACE)
            return None
        if self.asks == "race" and self.tubes and action in (gestures.YES, gestures.NO):
            self.desk.cover(_RACE)  # for its quiet spell
        return super().answer(action)

    def roll_die(self) -> int:
        """Undo gives no second try."""
        return self.record.next_kept(False) or CHOSEN + moves.ROLL + self.desk.chance.roll()

    def play(self, choice: int) -> None:
        self._pair = self.game.seats  # a move can end the game, and bring on the next pair
        self.events = self.record.play(choice)

    def take_back(self) -> int:
        self.narrator = Narrator(self.desk, self.game, bool(self.board))  # it forgets the streets
        return self.record.undo()

    def opponent(self, seat: int) -> int:
        """That seat's opponent when the last move was made."""
        return sum(self._pair) - seat

    def narrate(self, actor: int) -> Speech:
        for event in self.events:
            if event[events.KIND] == "card":
                self.last_card = deck_of(event[events.CARD_RACK]), event[events.CARD_NUMBER]
        if not self.events and self.game.asks == "roll":  # for a guess or a wish
            return self._called()
        return self.narrator.narrate(self.events, actor, self.opponent(actor))

    def highlights(self) -> VillageHighlights:
        return VillageHighlights(self.game)

    def remark(self) -> Speech:
        return self.narrator.remark(self.events, self.highlight)

    def outcome(self) -> Speech:
        return self.narrator.outcome()

    def context(self) -> Speech:
        game = self.game
        reason = game.reason
        if reason == "opening":
            return self.narrator.opening()
        speech = names.space(deck_of(reason or game.asks or ""))
        if game.asks == "roll" and reason in ("jail", "wishing-well"):
            speech += self._called()
        elif reason in RACKS and game.asks != "race" and game.card:
            speech += self.narrator.card(deck_of(reason), game.card)
        elif reason == "tag":
            speech += (words.TAG,)
        if game.asks in ("vote", "bid", "effect", "task", "amount"):  # the others name the player
            speech += (basic.alone(player(game.actor or 0)),)
        return speech

    def _called(self) -> Speech:
        """The guess or the wish that the next roll is for."""
        game = self.game
        return self.echo(game.guess if game.reason == "jail" else moves.WISH + game.wish)

    def standing(self, seat: int) -> Speech:
        game = self.game
        who, cash, spot = player(seat), game.cash(seat), game.place(seat)
        with_keys = words.has_keys(who, cash, game.total(seat) - cash)
        speech: Speech = (with_keys if game.keys(seat) else words.has(who, cash),)
        if spot is not None:
            street, count = game.streets.locate(spot)
            place = names.PLACES[street]
            speech += (words.at_street(place, count) if count else words.at(place),)
            speech += (words.WILL_MISS,) * game.lost_turns[game.seats.index(seat)]
        return speech
