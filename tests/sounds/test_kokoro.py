"""Naming a Kokoro voice, and what is asked of the model. A stand-in hums each phoneme."""

import sys
from types import SimpleNamespace

import numpy as np
import pytest

from birdcage_host.audio import kokoro
from birdcage_host.audio.samples import frames
from support.sounds import open_voice
from support.worded import refused

STEPS = 4  # of 600 samples, for each token


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "voices").mkdir()
    (tmp_path / "onnx").mkdir()
    (tmp_path / "onnx/model.onnx").touch()
    np.zeros((510, 256), "<f4").tofile(tmp_path / "voices/af_heart.bin")
    return tmp_path


@pytest.fixture
def asked(monkeypatch):
    """The phonemes of each call. The stand-in's phonemes are the text's letters."""
    asked = []

    def run(_, inputs):
        (tokens,) = inputs["input_ids"]
        asked.append("".join(map(chr, tokens[1:-1])))
        levels = np.repeat([chr(token).isalpha() for token in tokens], STEPS * 600)
        hum = np.roll(levels, -2 * 600) * np.sin(np.arange(len(levels)) / 5)
        return hum[np.newaxis], np.full((1, len(tokens)), STEPS)

    tokenizer = SimpleNamespace(
        phonemize=lambda text, _: text.strip(), tokenize=lambda text, limit: list(map(ord, text))
    )
    monkeypatch.setattr(kokoro, "_tokenizer", lambda: tokenizer)
    monkeypatch.setattr(kokoro, "_model", lambda _: SimpleNamespace(run=run))
    return asked


def test_a_voice_is_named_by_speaker_and_a_file_by_its_contents(folder):
    names = ("kokoro", "kokoro:bm_george", "ef_dora")
    assert [open_voice(name).language for name in names] == ["en-us", "en-gb", "es-419"]
    first = open_voice(str(folder)).name
    assert first == open_voice("voices/af_heart.bin", folder).name
    np.ones((510, 256), "<f4").tofile(folder / "voices/af_heart.bin")
    assert open_voice(str(folder)).name != first


def test_the_word_that_follows_the_text_is_cut_away(folder, asked):
    samples = open_voice(str(folder)).speak("six", 0)
    assert asked == ["six. pˈɑp"]
    assert np.count_nonzero(np.abs(samples) > 0.01) == pytest.approx(frames(300), rel=0.05)


def test_phonemes_pass_in_kokoros_spelling_and_a_long_text_is_said_in_parts(folder, asked):
    voice = open_voice(str(folder))
    voice.speak("Hi [[dʒoʊ]]!", 0)
    assert asked.pop() == "Hi ʤO! pˈɑp"
    voice.speak("word " * 120, 0)
    assert [phonemes.count("word") for phonemes in asked] == [60, 60]


def test_an_opening_i_is_stressed_so_that_it_is_heard(folder, asked):
    open_voice(str(folder)).speak("[[aɪ sˈi. aɪ nˈoʊ aɪ dˈu]]", 0)
    assert asked.pop() == "ˈI sˈi. ˈI nˈO I dˈu. pˈɑp"
    open_voice(str(folder)).speak("[[aɪdˈiəz? aɪm ˈɪn]]", 0)
    assert asked.pop() == "Idˈiəz? ˈIm ˈɪn. pˈɑp"


def test_a_kind_of_voice_means_its_voice_for_the_language(folder):
    names = [open_voice(name, language="es").name for name in ("", "kokoro", "espeak")]
    assert names == ["kokoro:ef_dora", "kokoro:ef_dora", "espeak:es"]
    with refused("ef_dora.bin: this file of the voice is missing"):
        open_voice(str(folder), language="es")
    with refused("Kokoro has no usual voice for the language de"):
        open_voice("kokoro", language="de")


def test_spanish_is_said_a_sentence_at_a_time_with_no_mark_inside(folder, asked):
    (folder / "voices/af_heart.bin").rename(folder / "voices/ef_dora.bin")
    open_voice(str(folder), language="es").speak("Bien, muy bien. Otra vez?", 0)
    assert asked == ["Bien muy bien.", "Otra vez."]


def test_a_later_spanish_take_follows_a_word_that_is_cut_away(folder, asked):
    np.zeros((510, 256), "<f4").tofile(folder / "voices/ef_dora.bin")
    voice = open_voice(str(folder), language="es")
    first, later = voice.speak("ocho", 0), voice.speak("ocho", 10)
    assert asked == ["ocho.", "sˈi. ocho."]
    assert len(later) == pytest.approx(len(first), abs=frames(30))


def test_a_missing_or_damaged_voice_file_is_named(folder, asked):
    with refused("am_adam.bin: this file of the voice is missing"):
        open_voice("voices/am_adam.bin", folder)
    (folder / "voices/af_heart.bin").write_bytes(bytes(99))
    with refused("cut short"):
        open_voice(str(folder)).speak("one", 0)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "kokoro_onnx.tokenizer", None)
    with refused("need the kokoro extra"):
        open_voice("kokoro").speak("one", 0)
