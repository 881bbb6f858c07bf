"""A search of the drive while an MP3 plays can starve the output. The simulator counts each."""

from random import Random

import pytest

from support.units import PICO, firmware, started


@pytest.mark.parametrize("mode", ["classic", "tv", "all-or-nothing", "village"])
def test_an_answer_that_cuts_speech_short_stops_it_before_looking_for_any_file(mode):
    unit, random = started(PICO, MODE=mode), Random(1)
    unit.press("selector" if mode == "village" else "jeers")
    for _ in range(40):
        unit.wait(random.randrange(610, 700))
        unit.press(random.choice(("selector", "cheers", "cheers", "jeers")))
    assert len(unit.clips) > 30
    assert (unit.counters.underruns, unit.crashes) == (0, [])


def test_a_speech_that_would_fill_the_heap_rests_for_a_collection_between_two_clips():
    def scores(free_bytes):
        unit = started(PICO, MODE="village")
        for offer in ("players 8", "no", "no"):
            unit.request(offer)
            unit.wait_quiet()
        collector = unit.modules["birdcage.hardware.main"].running.collector
        unit.heard()
        unit.touch(7)
        collector.free_bytes, restarts = free_bytes, unit.counters.output_restarts
        unit.wait(8000)
        assert firmware(unit).voice.remaining()  # so no silence at its end has brought one
        assert collector.free_bytes == 0  # as a collection leaves it here
        assert (unit.counters.underruns, unit.counters.output_restarts) == (0, restarts)
        return unit.heard()

    assert scores(free_bytes=20_000) == scores(free_bytes=0)
