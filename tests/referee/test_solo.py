"""One person against Birdcage."""

import re

import pytest

from birdcage.games import moves
from birdcage.games.strengths import TAP_MS
from birdcage.games.village import RACE_MARBLES
from birdcage.referee.record import CHOSEN, LUCK
from support.players import SOLO_KINDS
from support.referee_table import games_with
from support.screen import KEY, NOT_HORSE, QUESTION_CLIPS, Screen
from support.units import firmware


def alone(seat, kind, **options):
    table = seat(captions=True, **options)
    table.open(f"solo-{kind}")
    return table


def hear_the_rival(table):
    table.until(lambda mode: mode.asks != "rival")


def said(table):
    return " ".join(" ".join(table.remote.captions).split())


def solo_modules(table):
    return [name for name in table.remote.modules if "solo" in name or "rival" in name]


@pytest.mark.parametrize("kind", [kind.removeprefix("solo-") for kind in SOLO_KINDS])
def test_each_game_is_played_to_its_end_on_three_buttons(seat, short_games, kind):
    table = alone(seat, kind, pads=False, files=short_games, LENGTH="short")
    table.finish()
    assert "Birdcage has" in said(table)
    assert "Team " not in said(table).replace("Team Challenge", "")
    assert "Player 2" not in said(table)
    table("cheers")
    table.until(lambda mode: mode.game)
    assert table.mode.strength == 2


def test_the_rivals_code_is_loaded_only_for_a_game_for_one(seat):
    table = seat("tv", captions=True)
    assert solo_modules(table) == []
    table.open("solo-village")
    assert solo_modules(table)
    table("mode", "cheers", 1, "selector", 1, "jeers")
    assert solo_modules(table) == []
    assert said(table).endswith("Team two's question. Team 1, press the selector.")


def test_one_player_is_among_the_villages_answers(seat):
    table = seat("village")
    table(1, 3, "jeers", "jeers")
    assert (table.mode.strength, table.game.players) == (3, 2)


def test_a_game_for_one_is_resumed_before_its_first_move_and_in_the_rivals_turn(seat):
    table = alone(seat, "tv")
    table.power_cycle()
    table("selector", 1, "cheers")
    assert table.mode.asks == "rival"
    table.power_cycle()
    hear_the_rival(table)
    assert (table.mode.strength, table.game.actor, table.game.scores[0]) == (2, 0, 1)


@pytest.mark.parametrize("kind", ["all-or-nothing", "village"])
def test_undo_returns_to_the_persons_move_and_the_rival_then_fares_the_same(seat, kind):
    table = alone(seat, kind)
    for turn in range(8):
        before, asked = table.game.snapshot(), table.mode.asks
        press = "jeers" if table.mode.buttons else "selector"
        if asked == "wish":
            press = 1
        table(press)
        hear_the_rival(table)
        after = table.game.snapshot()
        table("undo")
        if turn % 2:
            table.power_cycle()
        assert (table.game.snapshot(), table.mode.asks) == (before, asked)
        table(press)
        hear_the_rival(table)
        assert table.game.snapshot() == after


def test_the_rivals_luck_stands_though_the_person_plays_otherwise(seat):
    table = alone(seat, "tv")

    def lucks():
        hear_the_rival(table)
        return [move for move in table.mode.record.moves if LUCK <= move < CHOSEN + moves.NUMBER]

    table("selector", 1, "jeers")
    first = lucks()
    for level in (2, 3, 1):
        table("undo", "undo", level, "cheers")
        assert lucks() == first


def test_the_rivals_score_is_told_as_its_own(seat):
    table = alone(seat, "tv", HOST="show")
    table.mode.record.kept.append(LUCK)
    table("selector", 1, "jeers")
    hear_the_rival(table)
    assert "Birdcage has 2 points." in table.remote.captions


def test_a_press_hurries_the_rival_and_repeat_has_the_whole_turn(seat):
    table = alone(seat, "tv")
    table("selector", 1, "cheers")
    table.remote.wait(600)
    assert table.game.asks == "verdict"
    table.step("press selector")
    assert table.mode.asks == "number"
    table.remote.captions.clear()
    table("repeat")
    assert said(table).count("{clap") + said(table).count("{groan") == 2


def challenge(seat, scores, pawns):
    table = alone(seat, "team-challenge", numbers="146", files=KEY | QUESTION_CLIPS)
    table.game.scores[:], table.game.pawns[:] = scores, pawns
    return table, Screen(table, "screen")


def test_the_rival_commits_to_a_steal_before_the_answer_is_out(seat):
    table, screen = challenge(seat, [0, 0], [0, 0])
    screen.heard("draw", "level 3", "reveal")
    assert "Birdcage tries to steal! The answer is {aloud/146/a3}." in said(table)
    assert screen("wrong", "hurry")["news"][0]["seat"] == 1
    table.heard()
    assert said(table).count("Birdcage tries to steal!") == 1


def test_the_rivals_score_after_a_failed_steal_is_told_as_its_own(seat):
    table, screen = challenge(seat, [9, 1], [0, 0])
    table.mode.record.kept.append(LUCK + 19)
    screen.heard("draw", "level 3", "reveal", "wrong", "hurry")
    assert "Birdcage has 0 points." in said(table)


@pytest.mark.parametrize(
    ("space", "answer"), [("go to jail", "(odd|even)"), ("wishing well", r"\d")]
)
def test_the_rival_is_named_before_an_answer_of_one_word(seat, tmp_path, space, answer):
    board = (
        f"number: 7\nMoney Street:\n{', '.join([space] * 6)}, $5\n"
        "Bridge Street:\ncross bridge, cross bridge\nMagic Mile:\nfinish, finish\n"
    )
    table = alone(seat, "village", files=games_with(tmp_path, {"village-board.txt": board}))
    table.finish()
    assert re.search(rf"Birdcage\. {answer}", said(table))


def test_the_person_hears_the_question_that_the_rival_missed_and_may_steal_it(seat):
    table, screen = challenge(seat, [0, 9], [0, 4])
    table.mode.record.kept.append(LUCK + 19)
    screen("draw", "level 2", f"answer {NOT_HORSE}")
    table.heard()
    hear_the_rival(table)
    assert "title q3" in table.heard()
    view = screen.view
    assert (view["offers"], view["question"]["revealed"]) == (["steal", "pass"], False)
    assert screen("steal", "right")["scores"] == [3, 9]


@pytest.mark.parametrize(("tap_ms", "winner"), [(TAP_MS[1] - 80, 0), (TAP_MS[1] + 80, 1)])
def test_the_rival_taps_at_its_own_pace_in_a_race(seat, short_games, tap_ms, winner):
    table = alone(seat, "tube", files=short_games)
    table.until(lambda mode: mode.asks == "race")
    table.step("press selector")
    while table.mode.asks == "ready":
        table.remote.wait(10)
    race = firmware(table.remote).mode
    assert Screen(table).view["strength"] == 2
    while race.asks == "marbles":
        table.step("press jeers 40")  # which is not the person's to press
        table.remote.wait(tap_ms - 100)
        table.step("press cheers 60")
    assert race.marbles.index(RACE_MARBLES) == winner
