"""What the sets of releases 0.1.0 and 0.2.0 held. Their manifests are both in format 1."""

from collections.abc import Callable

from birdcage_host.content.sounds.manifest import forms

FIRST_VOICE = "en_US-john-medium"
_FIRST = """
    against agree all_or_nil and_keys appliances ask_points at at_risk auction back back_again
    bad_setting bank battery_low bench bid bonus bonus_8 box_cards bridge_st bus_stop cage_back
    cage_lost camera card challenge chance change cheers1 cheers2 cheers3 cheers_for chime classic
    collect council cross disagree diy dollars draw eight eighteen eighty eleven empty even exchange
    fifteen fifty finders finish five for for_a_bid forty forward four fourteen free_turn go go_123
    go_on go_to good guess has high_roll how_choose how_far how_much hundred hundreds it_was
    its_a_tie jail jail_door jeers1 jeers2 jeers3 jeers_for jewelry key_card leave lose_prize
    lose_turn loses magic_mile menu misses money_st next_game nine nineteen ninety no no_board
    no_effect no_undo not_found not_saving nothing nothing_yet now_for number odd old_save on one
    ones or or_select other_sum our_board outdoor pads_back pads_lost pass pay play_again player
    players point points press_cheers press_jeers press_selector put_back question race race_rules
    races rattle ready restarted reverse right roll safety same_again score self_test send_back
    seven seventeen seventy six sixteen sixty space start starts stay steal stunt tag take_it team
    ten tens test_over the_bid thirteen thirty thousand three tie too_far too_soon touch_pad tubes
    turn_cage tv_guide twelve twenty two u_turn undo undone village volume welcome well what_card
    which which_game who_won wins wish won_race worth wrong yes your_board zero
"""
_ADDED_BY_SECOND = """
    answer_is cash_or_turn clap1 clap2 do_steal extra_space false game_over groan is_mayor move_one
    onto own_game points_q right_wrong say_answer steal_ask team1_up team2_up true true_false
    used_up
"""
FIRST_CLIPS = frozenset(_FIRST.split())
SECOND_CLIPS = FIRST_CLIPS.union(_ADDED_BY_SECOND.split())
# The words that have changed since. A drive's manifest lists only those that were not stock.
_SECOND_TEXTS = {"race": "a race", "too_soon": "False start!", "undo": "Undo."}
_FIRST_TEXTS = _SECOND_TEXTS | {
    "press_cheers": "Press cheers.",
    "press_jeers": "Press jeers.",
    "which": "Cheers or jeers?",
    "cheers_for": "Cheers for",
    "jeers_for": "Jeers for",
    "how_choose": "Selector to step, cheers to choose.",
}
# The digests of stock clips that have been made again since.
_REMADE = """
    401c94380a5c1f84 4fd797f2b25c21aa 5f457e503b149db2 772df234bc490da2 86d4b47b17469782
    8e851f1afa9c0dab 941ce187b8ad4a0c 9e070a70190133a1 ae585f49382f2fce b23459ab61b10de6
    b9be518e288a7648 d045c9e1b035f441 d6d7ea7c5b46aeef e1bc24b053bdcd40 eb287f0469862b1f
    eccf4aee21e2eba5 fcc1bcab259d2129
"""
DIGESTS = frozenset(_REMADE.split())


def stock_of(has_file: Callable[[str], object]) -> tuple[frozenset[str], dict[str, str]]:
    """The clips of the release that made a set, and the words of those that have changed."""
    if any(has_file(name) for clip in SECOND_CLIPS - FIRST_CLIPS for name in forms(clip)):
        return SECOND_CLIPS, _SECOND_TEXTS
    return FIRST_CLIPS, _FIRST_TEXTS


def is_stock_text(clip: str, text: str) -> bool:
    """Whether a script's row only looks edited because the shipped words have changed since."""
    return text in (_FIRST_TEXTS.get(clip), _SECOND_TEXTS.get(clip))
