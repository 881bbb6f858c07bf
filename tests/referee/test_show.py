"""What the show adds to the plain host, over whole games on a stock drive."""

import re
from collections import Counter
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

from birdcage.boards import DEFAULT_BOARD
from birdcage.games import moves
from birdcage.referee import remarks
from birdcage.referee.village.narrator import Narrator
from birdcage_host.sim import Simulator
from support.units import PICO

NUMBER = re.compile(r"\d+|\b(one|two)\b")
HANDOVER = re.compile(r"[Tt]eam (one|two)")


@cache
def play(board, mode, host="show", seed=1):
    """For each move: the offer that was taken, the view after it, and the sentences it brought."""
    chance, moves = Random(seed), []
    settings = {"BIRDCAGE_MODE": mode, "BIRDCAGE_HOST": host}
    with Simulator(board, seed=seed, settings=settings, captions=True) as unit:
        unit.wait_quiet()
        set_up = ["players 2", "no", "no"] if mode == "village" else []
        view = unit.view()
        while not view["over"]:
            offer = set_up.pop(0) if set_up else chance.choice(view["offers"])
            earlier = len(unit.captions)
            unit.request(offer)
            unit.wait_quiet(100)
            view = unit.view()
            moves.append((offer, view, [line for line in unit.captions[earlier:] if line]))
    return moves


@pytest.mark.parametrize("board", [PICO, DEFAULT_BOARD])
@pytest.mark.parametrize("verdict", ["right", "wrong"])
def test_no_answer_to_a_verdict_is_over_a_quarter_of_them(board, verdict):
    answers = Counter(
        NUMBER.sub("", " ".join(line for line in lines if line[0] not in "[{"))
        for offer, _, lines in play(board, "tv")
        if offer == verdict
    )
    assert answers.total() > 20
    assert max(answers.values()) <= answers.total() / 4


def test_one_ordinary_miss_in_three_gets_a_remark_and_none_is_repeated():
    plain = {line for _, _, lines in play(DEFAULT_BOARD, "tv", "plain") for line in lines}
    misses = [
        [line for line in lines[1:] if line not in plain and not HANDOVER.search(line)]
        for offer, view, lines in play(DEFAULT_BOARD, "tv")
        if offer == "wrong" and not view["highlight"]
    ]
    assert [len(lines) for lines in misses[:9]] == [1, 0, 0] * 3
    said = [line for lines in misses for line in lines]
    assert len(set(said)) == len(said)


@pytest.mark.parametrize("mode", ["tv", "village"])
def test_the_show_changes_nothing_in_the_game(mode):
    def course(host):
        moves = play(DEFAULT_BOARD, mode, host)
        return [(view["scores"], view["roll"], view["number"]) for _, view, _ in moves]

    assert course("show") == course("plain")


@pytest.mark.parametrize(
    ("last", "said"), [("cash", (remarks.ESCAPE,)), ("task", ()), ("card", ())]
)
def test_no_remark_comes_between_a_card_and_what_it_asks_for(last, said):
    happened = [("rolled", 0), ("moved", 0), (last, 0)]
    assert Narrator(None, None, False).remark(happened, ("escape", 0)) == said


@pytest.mark.parametrize(("task", "said"), [(moves.QUESTION, (remarks.MISS,)), (moves.STUNT, ())])
def test_a_failed_stunt_is_not_blamed_on_the_question(task, said):
    narrator = Narrator(None, SimpleNamespace(effect=task), False)
    assert narrator.remark([("cash", 0, 0, 0, "do-it-yourself")], None) == said
