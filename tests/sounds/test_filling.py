"""What reaches a drive from a set that is old, partial or translated."""

import json
import shutil
from pathlib import Path

import pytest

from birdcage.words import DIGITS
from birdcage_host import paths
from birdcage_host.audio.build import build_set
from birdcage_host.audio.sources import Options
from birdcage_host.content.sounds import released
from birdcage_host.content.sounds.manifest import Entry, manifest_bytes
from birdcage_host.content.sounds.soundset import drive_texts
from birdcage_host.disk.release import load_set, shipped
from birdcage_host.sim import Simulator
from support.sounds import contents, kinds, record, set_files, voicing_of
from support.worded import refused

# Four clips of a set that the first release built from one recording, cheers1.
RELEASED = Path(__file__).parent.parent / "fixtures/released/sound-set"
# Likewise for 0.2.0, from a recording of jeers1 and a script in which "ready" says "All set."
RELEASED_0_2 = RELEASED.parent.with_name("released-0.2") / "sound-set"


def crowd_in(files, *stems):
    return {
        name: data
        for name, data in files.items()
        if name.split(".")[0].rstrip("0123456789") in stems
    }


def test_a_released_set_keeps_its_clips_and_the_default_set_fills_the_rest():
    files, old, default = set_files(RELEASED), contents(RELEASED), contents(paths.SOUNDS)
    assert default.keys() - files.keys() == crowd_in(default, "cheers", "clap").keys() - {
        "cheers1.mp3"
    }
    assert (files["which.mp3"], files["yes.mp3"]) == (old["which.mp3"], default["yes.mp3"])
    assert crowd_in(files, "cheers", "clap") == {"cheers1.mp3": old["cheers1.mp3"]}
    assert files["jeers1.mp3"] == default["jeers1.mp3"]
    on_drive = {f"sounds/{name}": data for name, data in files.items()}
    assert drive_texts(on_drive.get, shipped().sounds_of)["which"] == "Cheers or jeers?"
    assert kinds(voicing_of(RELEASED).findings) == ["sounds.gaps"]


def test_a_set_of_the_second_release_keeps_its_clips_and_their_words():
    files, old = set_files(RELEASED_0_2), contents(RELEASED_0_2)
    lacking = contents(paths.SOUNDS).keys() - files.keys()
    assert lacking == {"jeers2.mp3", "jeers3.mp3", "groan.mp3", "groan2.mp3", "groan3.mp3"}
    assert crowd_in(files, "jeers", "groan") == {"jeers1.mp3": old["jeers1.mp3"]}
    assert files["ready.mp3"] == old["ready.mp3"]
    assert (
        drive_texts({f"sounds/{name}": files[name] for name in files}.get, shipped().sounds_of)[
            "ready"
        ]
        == "All set."
    )


def test_every_stock_clip_of_the_second_release_is_still_known_by_its_words_and_its_sound():
    old = json.loads(RELEASED_0_2.with_name("stock-manifest.json").read_bytes())["clips"]
    stock, (clips, changed_texts) = shipped().sounds, released.stock_of(lambda name: True)
    assert clips == old.keys()
    assert [
        clip for clip in old if old[clip]["text"] != changed_texts.get(clip, stock.texts[clip])
    ] == []
    digests = released.DIGESTS.union(entry.digest for entry in stock.entries.values())
    assert [clip for clip in old if old[clip]["digest"] not in digests] == []


def test_a_released_set_plays():
    files = {f"sounds/{name}": data for name, data in set_files(RELEASED).items()}
    files |= dict.fromkeys(["sounds/cheers2.mp3", "sounds/cheers3.mp3"])
    with Simulator(files=files) as unit:
        unit.wait_quiet()
        unit.press("cheers")
        unit.wait_quiet()
        assert unit.clips[-1].text == "[cheers]"
        assert unit.clips[-1].end_ms - unit.clips[-1].ms < 500


def test_a_released_drive_is_read_in_its_own_words(tmp_path):
    shutil.copy(RELEASED / "which.mp3", tmp_path)
    (tmp_path / "manifest.json").write_text('{"format":1,"clips":{}}')
    assert load_set(tmp_path).texts == {"which": "Cheers or jeers?"}


def test_one_recorded_cheer_replaces_every_stock_cheer_and_no_jeer(tmp_path):
    record(tmp_path / "mine/cheers2.wav")
    build_set(tmp_path / "set", Options(recordings=tmp_path / "mine"))
    files, mine = set_files(tmp_path / "set"), (tmp_path / "set/cheers2.mp3").read_bytes()
    assert crowd_in(files, "cheers", "clap") == {"cheers1.mp3": mine}
    assert crowd_in(files, "jeers", "groan") == crowd_in(contents(paths.SOUNDS), "jeers", "groan")


def test_any_number_of_cheers_are_numbered_without_gaps_and_short_ones_stay_short(tmp_path):
    for name in ("cheers2", "cheers10", "cheers4", "cheers7", "clap2", "groan"):
        (tmp_path / f"{name}.mp3").write_text(name)
    files = crowd_in(set_files(tmp_path), "cheers", "clap", "jeers", "groan")
    assert {name.removesuffix(".mp3"): data.decode() for name, data in files.items()} == {
        **{f"cheers{n}": f"cheers{was}" for n, was in enumerate((2, 4, 7, 10), 1)},
        "clap1": "clap2",
        "jeers1": "groan",
    }


def test_a_jeer_put_in_by_hand_replaces_every_stock_jeer(tmp_path):
    shutil.copy(paths.SOUNDS / "jeers1.mp3", tmp_path)
    mine = record(tmp_path / "jeers1.wav").read_bytes()
    files = set_files(tmp_path)
    assert crowd_in(files, "jeers", "groan") == {"jeers1.wav": mine}


@pytest.mark.parametrize(("clips", "is_mixed"), [(DIGITS, True), (["ready"], False), (None, False)])
def test_a_set_that_leaves_the_referee_in_two_languages_says_so(tmp_path, clips, is_mixed):
    clips = clips or shipped().sounds.texts
    for clip in clips:
        (tmp_path / f"{clip}.mp3").touch()
    entries = {clip: Entry("palabra", f"{clip}.mp3", "espeak:es") for clip in clips}
    (tmp_path / "manifest.json").write_bytes(manifest_bytes(entries, "en"))
    assert ("sounds.mixed" in kinds(voicing_of(tmp_path).findings)) == is_mixed


def test_a_folder_with_no_clips_is_not_promised_the_default_voice(tmp_path):
    with refused("there are no clips here"):
        voicing_of(tmp_path)
