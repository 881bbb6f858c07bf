"""The Kokoro-82M voices, from the Hugging Face hub or a folder."""

import re
import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from birdcage_host.audio import models
from birdcage_host.audio.filters import envelope, resample
from birdcage_host.audio.samples import Samples, frames
from birdcage_host.audio.shaping import trim
from birdcage_host.content.findings import Fault, Place, Refusal

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
# A copy of a shipped set's voice is that voice, and shares its recordings.
_STOCK_DIGESTS = ("d583ccff3cdc", "f66ec66bd295")
# A speaker's name opens with a letter for the language, then f or m.
_LANGUAGES = {
    "a": "en-us",
    "b": "en-gb",
    "e": "es-419",  # with "s" for "z", which more people say and a small speaker carries better
    "f": "fr-fr",
    "h": "hi",
    "i": "it",
    "p": "pt-br",
}
SPEAKER_NAME = re.compile(rf"[{''.join(_LANGUAGES)}][fm]_[a-z]+")
_MODEL = "onnx/model.onnx"
_MODEL_RATE_HZ = 24_000
_STYLE_WIDTH = 256
_MOST_PHONEMES = 510
# Kokoro learnt one letter for each of these sounds, where espeak writes two.
_ENGLISH = {"eɪ": "A", "aɪ": "I", "aʊ": "W", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ"}
_SPELLINGS = {
    "en-us": _ENGLISH
    | {"oʊ": "O", "ɚɹ": "əɹ", "ɚ": "əɹ", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": "", "ɾ": "T"}
    | {"bˈɜɹdkAʤ": "bˈɜɹd kˈAʤ"},  # as one word, it is heard as "birdcase"
    "en-gb": _ENGLISH | {"əʊ": "Q"},
    "es-419": _ENGLISH | {"oʊ": "O"},
}
# Kokoro swallows an opening "I", "I'm" or the like, unless it is stressed.
_OPENING_I = re.compile(r"(?:^|(?<=[.!?] ))I(?=[dlmv]?\b)")
# A take is a speed, the mark that ends a text which has none, and how many phonemes longer
# the sentence is whose manner it borrows.
_TAKES = (
    *((1.1, ".", 0), (1.1, ",", 0), (1.0, ".", 3), (1.0, ",", 6), (1.15, "!", 12)),
    *((1.05, ",", 20), (0.92, ".", 0), (0.9, ",", 2), (1.2, ".", 30), (1.0, "!", 50)),
)
# The model adds an "uh" to the last word of a short text, so "pop" follows and is cut away.
# The closure of its "p" leaves a clean place to cut.
_CARRIER = " pˈɑp"
_CARRIER_TAIL_SPEED = 3
# The Spanish speakers make no pause at a mark, but a sound like "s", and ask as they would state.
# So each sentence is said alone, its full stop is hurried past, and a question's pitch is raised.
_SPEAKS_THROUGH_MARKS = ("es-419",)
_PAUSE_MS = 180
# They also start so abruptly that "ocho" may be "mucho". A second round of takes follows this word,
# which is cut away.
_LEAD = "sˈi. "
_FADE = np.linspace(0, 1, frames(40)) ** 2
_UNMARKED_PACE, _STOP_SPEED = 0.9, 4
# What multiplies the pitch in each half step, up to the end of the longest text.
_LEVEL = np.ones(1 << 15, np.float32)
_RISING = np.interp(np.arange(-len(_LEVEL), 0), (-38, -18), (1, 1.8)).astype(np.float32)
_PITCH = "/encoder/Reshape_output_0"
_DURATIONS = "/encoder/Clip_output_0"  # how many steps each phoneme lasts
_STEP_MS = 25
_LOADING = threading.Lock()


class Kokoro:
    """`file` is the speaker's table; without one it comes from the hub. Threads may share this."""

    is_judged = False

    def __init__(self, speaker: str, file: Path | None = None) -> None:
        self.name = f"kokoro:{speaker}"
        self._speaker = speaker
        self._file = file
        self.language = _LANGUAGES[speaker[0]] if SPEAKER_NAME.fullmatch(speaker) else "en-us"
        if file is not None:
            digest = models.fingerprint(models.checked(file, most_megabytes=5))
            self.name += "" if digest in _STOCK_DIGESTS else f" {digest}"

    def speak(self, text: str, take: int, stretch: float = 1.0) -> Samples:
        speed, ending, longer = _TAKES[take % len(_TAKES)]
        phonemes = self._phonemes(self._parts[0], text)
        if len(phonemes + ending + _CARRIER) > _MOST_PHONEMES:
            words = text.split()
            if len(words) < 2:
                raise Refusal(Fault("voice.speechless", name=self.name, text=text))
            halves = (words[: len(words) // 2], words[len(words) // 2 :])
            return np.concatenate([self.speak(" ".join(half), take, stretch) for half in halves])
        if self.language in _SPEAKS_THROUGH_MARKS:
            lead = _LEAD if take // len(_TAKES) % 2 else ""
            return self._sentences(lead, phonemes, speed / stretch, ending, longer)
        if not phonemes.rstrip('"”)').endswith((*".!?,:;…",)):
            phonemes += ending
        speeds = speed / stretch, _CARRIER_TAIL_SPEED
        samples, steps = self._run(phonemes + _CARRIER, speeds, longer, _LEVEL)
        return samples[: _join(samples, steps[: -len(_CARRIER)])]

    def _sentences(
        self, lead: str, phonemes: str, speed: float, ending: str, longer: int
    ) -> Samples:
        """A take that would end in a comma ends in no mark at all."""
        parts = [np.zeros(0)]
        stop, last_speed = ("", speed) if ending == "," else (".", _STOP_SPEED)
        unmarked = re.sub('[,"“”()]', "", phonemes)
        for sentence, mark in re.findall(r"([^ .!?:;…—][^.!?:;…—]*)(.?)", unmarked):
            speeds, tune = (speed * _UNMARKED_PACE, last_speed), _RISING if mark == "?" else _LEVEL
            samples, steps = self._run(lead + sentence.strip() + stop, speeds, longer, tune)
            if lead:
                samples = samples[_join(samples, steps[: len(lead) + 1]) :]
                samples[: len(_FADE)] *= _FADE
            parts.append(np.pad(trim(samples, has_room_noise=False), (0, frames(_PAUSE_MS))))
        return np.concatenate(parts)

    def _run(
        self, phonemes: str, speeds: tuple[float, float], longer: int, tune: NDArray[np.float32]
    ) -> tuple[Samples, NDArray[np.float32]]:
        """The sound, and how many steps each phoneme lasted. The last has the second speed."""
        tokenizer, styles, model = self._parts
        tokens = tokenizer.tokenize(phonemes, limit=None)
        speed = np.repeat(speeds, (len(tokens), 2)).astype(np.float32)
        style = styles[np.newaxis, min(len(tokens) + longer, len(styles)) - 1]
        inputs = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": speed, "tune": tune}
        audio, steps = model.run(None, inputs)
        return resample(audio[0].astype(np.float64), _MODEL_RATE_HZ), steps[0]

    @property
    def _parts(self) -> tuple[Any, NDArray[np.float32], Any]:
        """The tokenizer, the speaker's styles and the model, each loaded once."""
        with _LOADING:
            try:
                tokenizer = _tokenizer()
                voice = self._file or models.download(REPOSITORY, f"voices/{self._speaker}.bin")
                styles = _styles(voice)
                model = _model(self._model_beside() or models.download(REPOSITORY, _MODEL))
            except ImportError as error:
                raise Refusal(Fault("voice.needs-kokoro")) from error
        return tokenizer, styles, model

    def _phonemes(self, tokenizer: Any, text: str) -> str:
        """What stands between [[ and ]] is in phonemes already."""
        parts = re.split(r"\[\[(.*?)\]\]", text)
        parts[::2] = [
            tokenizer.phonemize(part, self.language) if re.search(r"\w", part) else part
            for part in parts[::2]
        ]
        phonemes = re.sub(r" (?=[.!?,:;])", "", " ".join(" ".join(parts).split()))
        for espeak, kokoro in _SPELLINGS.get(self.language, {}).items():
            phonemes = phonemes.replace(espeak, kokoro)
        return _OPENING_I.sub("ˈI", phonemes)

    def _model_beside(self) -> Path | None:
        if self._file is None:
            return None
        folder = self._file.parent
        places = (folder / "model.onnx", folder / _MODEL, folder / ".." / _MODEL)
        return next(filter(Path.is_file, places), None)


def in_folder(folder: Path, speaker: str) -> Kokoro:
    """From a copy of the hub's repository or of its voices folder."""
    voices = folder / "voices" if (folder / "voices").is_dir() else folder
    return Kokoro(speaker, voices / f"{speaker}.bin")


def _join(samples: Samples, steps: NDArray[np.float32]) -> int:
    """The quietest frame where these steps end. The sound runs about two steps ahead of them."""
    end_ms = _STEP_MS * (steps.sum() - 2)
    start, end = frames(end_ms - 2 * _STEP_MS), frames(end_ms + _STEP_MS)
    return start + int(envelope(samples, 15)[start:end].argmin())


@cache
def _tokenizer() -> Any:
    from kokoro_onnx.tokenizer import Tokenizer

    return Tokenizer()


@cache
def _styles(file: Path) -> NDArray[np.float32]:
    """A row for each length of sentence."""
    values = np.fromfile(file, "<f4")
    if values.size < _MOST_PHONEMES * _STYLE_WIDTH or values.size % _STYLE_WIDTH:
        raise Refusal(Fault("voice.bad-file", Place(str(file)), engine="Kokoro"))
    return values.reshape(-1, _STYLE_WIDTH)


@cache
def _model(file: Path) -> Any:
    """The model, changed to take a tune and a speed for each phoneme, and to give durations."""
    import onnx

    models.checked(file)
    try:
        model = onnx.load(file)
        inputs = {node.name: node for node in model.graph.input}
        inputs["speed"].type.tensor_type.shape.dim[0].dim_param = "phonemes"
        del model.graph.value_info[:]
        model.graph.output.add().name = _DURATIONS
        _add_tune(model.graph)
        return models.session(model)
    except Exception as error:  # These libraries' errors share no narrower base.
        raise Refusal(Fault("voice.bad-file", Place(str(file)), engine="Kokoro")) from error


def _add_tune(graph: Any) -> None:
    """Multiplies the pitch by the end of the input `tune`."""
    from onnx import TensorProto, helper

    graph.input.append(helper.make_tensor_value_info("tune", TensorProto.FLOAT, [len(_LEVEL)]))
    next(node for node in graph.node if _PITCH in node.output).output[0] = "pitch"
    steps: tuple[tuple[str, list[str], str, dict[str, Any]], ...] = (
        ("Shape", ["tune"], "tune_end", {}),
        ("Shape", ["pitch"], "pitch_length", {"start": -1}),
        ("Sub", ["tune_end", "pitch_length"], "tune_start", {}),
        ("Slice", ["tune", "tune_start", "tune_end"], "tune_used", {}),
        ("Mul", ["pitch", "tune_used"], _PITCH, {}),
    )
    graph.node.extend(helper.make_node(op, ins, [out], **more) for op, ins, out, more in steps)
