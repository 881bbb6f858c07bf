import pytest

SIX = "$5, $10, $15, $20, $25, $30"

STEP = "selector to step thumbs up to choose"
ROLL = "roll turn the cage or press the selector"


def bus_stop(effect):
    return {"bus-stop.csv": f"number,effect\n21,{effect}\n"}


def test_a_game_opens_by_naming_the_board(village):
    assert village(SIX, own=True).opening == (
        "welcome to video village on your board number seven"
        " player one against player two high roll starts player one " + ROLL
    )


@pytest.mark.parametrize("way", ["flip", "selector", 3])
def test_a_turn_is_one_input(village, way):
    table = village(SIX)
    face, *rest = table(way).split()
    assert rest[:5] == ["go", "to", "money", "street", face]
    assert " ".join(rest).endswith(f"player two {ROLL}")


def test_a_wrong_input_says_what_is_expected(village):
    table = village("$25 or free turn")
    assert table("cheers") == "player one roll turn the cage or press the selector"
    table(1)
    expected = "player one thumbs up for twenty five dollars thumbs down for free turn"
    assert table("flip") == table(2) == expected
    assert table("cheers") == f"collect twenty five dollars player two {ROLL}"


@pytest.mark.parametrize(
    ("effect", "said"),
    [
        ("collect $115", "collect one hundred fifteen dollars"),
        ("pay $10", "pay ten dollars player one has zero dollars"),
        ("forward 1", "forward one go to money street two collect five dollars"),
        ("back 3", "back three go to start"),
        ("lose a turn", "lose a turn"),
        ("go to jail", "go to jail"),
        ("nothing", "nothing"),
    ],
)
def test_a_card_is_named_and_its_effect_said_once(village, effect, said):
    table = village("bus stop, $5", decks=bus_stop(effect))
    landing = "one go to money street one bus stop card twenty one"
    assert table(1) == f"{landing} {said} player two {ROLL}"
    assert table.mode.last_card == ("bus-stop", 21)
    assert table.mode.events[0] == ("rolled", 0, 1, "turn")


def test_a_bid_is_stepped_in_fives_from_a_pad_or_from_nothing(village):
    table = village("$5", players=3, bridge="auction block")
    assert "mayor your bid" in table(2)
    assert [table(key) for key in ("selector", "selector", 4, "selector", "jeers", "jeers")] == [
        f"{sum_} dollars" for sum_ in ("five", "ten", "forty", "forty five", "forty", "thirty five")
    ]
    assert (
        table("cheers") == "the offer is thirty five dollars player one take it thumbs up or down"
    )
    assert table("undo", "jeers") == "zero dollars"
    assert table("jeers") == "one hundred dollars"
    assert table("cheers", "cheers").startswith("collect one hundred dollars card fourteen it was")


def test_undo_takes_back_a_roll_from_a_pad_and_says_where_the_piece_goes(village):
    table = village(SIX)
    assert table(3, "undo") == f"taken back player one has zero dollars at start player one {ROLL}"
    table(4)
    assert table.game.cash(0) == 20


@pytest.mark.parametrize("way", ["flip", "selector"])
def test_the_units_roll_comes_up_the_same_even_after_power_off(village, way):
    table = village(SIX)
    first = table(way)
    for _ in range(4):
        assert "it will come up the same" in table("undo")
        table.power_cycle()
        assert table("selector") == first


def test_a_pad_roll_before_the_units_roll_can_be_corrected(village):
    table = village(f"{SIX}, {SIX}")
    table(6, 1, 1)
    face = table("selector").split()[0]
    table("undo", "undo")
    table.power_cycle()
    table(5)
    assert table.game.place(0) == 11
    assert table("selector").split()[0] == face


def test_undo_leaves_the_same_card_on_top(village):
    table = village("bus stop, " + SIX)
    first = table(1)
    for _ in range(3):
        table("undo")
        assert (table.mode.last_card, table.mode.events) == (None, [])
        table.power_cycle()
        assert table(1) == first


def test_undo_from_the_menu_can_cross_into_the_last_game_of_a_series(village):
    table = village("$5", players=3, bridge="$5")
    table(3, 1)
    assert "next game go to start player one against player three" in table(2)
    table(4)
    table("menu", "selector", "cheers")
    assert table.game.game == 1
    assert "at the bench" in table("menu", "selector", "cheers")
    assert table.game.game == 0


def test_resuming_names_the_card_in_hand(village):
    deck = {"do-it-yourself.csv": "number,reward,text,answer\n9,$15,The sky?,Blue\n"}
    table = village("do it yourself", decks=deck)
    assert "a question for fifteen dollars card nine" in table(1)
    assert table.power_cycle().endswith(
        "player one has zero dollars at money street one player two has zero dollars at start"
        " do it yourself card nine player one right or wrong thumbs up or down"
    )


@pytest.mark.parametrize("space", ["u-turn", "bus stop", "$5"])
def test_a_tag_is_announced_in_place_of_the_space(village, space):
    table = village(f"{space}, {SIX}", decks=bus_stop("nothing"))
    table(1)
    said = table(1)
    assert "go to money street one tag player two thumbs up for free turn" in said
    assert "money street one tag player two thumbs up for" in table.power_cycle()


def test_a_lost_turn_is_part_of_the_score(village):
    table = village("lose 1 turn, " + SIX)
    assert "at money street one will miss a turn player two has" in table(1, "score")
    assert "misses" not in table(2, "score")


def test_resuming_says_whose_card_from_the_box_it_is(village):
    table = village("$5, bus stop", box=True)
    table(1, 2)
    assert "bus stop player two what does it say" in table.power_cycle()


def test_the_score_counts_key_cards_apart(village):
    table = village("$5", box=True, bridge="$5", magic="bank")
    table(3, 1, 1, 4, "cheers")
    assert table("score").startswith(
        "player one has zero dollars and keys worth forty dollars at magic mile one"
    )


def test_a_card_from_the_box_is_told_to_the_unit(village):
    table = village("bus stop, bus stop, " + SIX, box=True)
    assert "bus stop draw a card what does it say selector to step" in table(1)
    assert table("selector", "cheers") == f"collect how much {STEP}"
    assert table(2, "selector", "cheers").startswith("collect twenty five dollars player two")
    assert table(2, 3) == f"forward how far {STEP}"
    assert table(2).startswith("forward two go to money street four")


def test_any_sum_on_a_card_from_the_box_can_be_entered(village):
    table = village("bus stop", box=True)
    assert table(1, 1, "jeers") == "another amount"
    assert table("cheers") == "hundreds zero dollars"
    assert table(4, "undo") == f"taken back collect how much {STEP}"
    assert table("jeers", "cheers", 2) == "how many tens two hundred dollars"
    assert table("selector", "cheers", "jeers") == "two hundred nineteen dollars"
    table("cheers")
    assert table.game.cash(0) == 219


def test_those_with_tubes_enter_who_won(village):
    table = village("bus stop", races=True, tubes=True, decks=bus_stop("collect $5"))
    assert table(1).endswith("who won the race thumbs up for player one thumbs down for player two")
    assert table("jeers").startswith("player two wins the race card twenty one collect five")


@pytest.mark.parametrize("jostle", ["press selector", "flip"])
def test_input_waits_for_quiet_after_a_race_with_real_tubes_too(village, jostle):
    table = village("bus stop, " + SIX, races=True, tubes=True, decks=bus_stop("collect $5"))
    table(1, "jeers")
    for step in (jostle, "wait 700", "press selector", "wait 700", "touch 0"):
        table.step(step)
    assert table.game.place(1) == 0
    table.step("wait 1200")
    assert table(2).startswith("two go to money street two")


@pytest.fixture
def race(village):
    """A race for five dollars, in the pause before "go"."""
    table = village("bus stop", races=True, decks=bus_stop("collect $5"))
    assert "thumbs up for player one thumbs down for player two" in table(1)
    assert table("selector") == "ready"
    return table


def go(table):
    while table.mode.asks == "ready":
        table.step("wait 100")


def tap(table, *buttons):
    for button in buttons:
        table.step(f"press {button} 50")
        table.step("wait 50")


def test_the_first_to_eight_marbles_wins(race):
    go(race)
    tap(race, *["cheers", "jeers"] * 7)
    assert race.mode.marbles == [7, 7]
    tap(race, "jeers")
    assert [race.game.cash(0), race.game.cash(1)] == [0, 5]


@pytest.mark.parametrize(("button", "winner"), [("cheers", "two"), ("jeers", "one")])
def test_a_false_start_loses(race, button, winner):
    assert race(button).startswith(f"you went too early player {winner} wins the race")


def test_after_a_race_input_waits_for_a_second_of_quiet(race):
    go(race)
    tap(race, *["cheers"] * 8)
    position = race.game.snapshot()
    for _ in range(3):
        race.step("wait 800")
        tap(race, "selector")
    assert race.game.snapshot() == position
    race.step("wait 1000")
    tap(race, "selector")
    assert race.game.snapshot() != position


def test_repeat_and_score_work_in_the_quiet_after_a_race(race):
    result = race("cheers")
    assert race("score").startswith("player one has zero dollars")
    assert race("repeat") == result
    assert race.mode.asks == "quiet"


def test_a_wrong_input_in_a_race_repeats_the_call(race):
    assert race("selector") == "ready"
    go(race)
    race.step("wait 200")
    assert race(3) == race("repeat") == "go"
    assert race.mode.marbles == [0, 0]


def test_holding_both_buttons_in_a_race_opens_no_menu(race):
    go(race)
    for step in ("hold cheers", "hold jeers", "wait 900", "release cheers", "release jeers"):
        race.step(step)
    assert (race.mode.asks, race.mode.marbles) == ("marbles", [1, 1])
    assert race("score").startswith("player one has zero dollars")


def test_a_race_that_nobody_runs_is_offered_again(race):
    race.step("wait 13500")
    assert race.heard().startswith("go the race thumbs up for player one")
    assert race.game.asks == "race"
