"""Keeps collections out of speech: on an RP2040 one takes longer than the output's buffer lasts."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from birdcage.hardware.speaker import Speaker
    from birdcage.voice import Voice

# By then a clip's end has left the output. It is also just short of a refill, so the output is held
# with the least silence queued ahead of the next clip.
DRAIN_MS = 38
_IDLE_MS = 10_000  # looking for a missing chip makes a little garbage
# Garbage is reckoned, since measuring it takes a third as long as collecting it.
_CLIP_BYTES, _ENTRY_BYTES, _INPUT_BYTES, _ERASE_BYTES = 800, 300, 800, 16_000
_WORTH_COLLECTING_BYTES = 7000
_WANTED_BYTES = 13_000  # for a move, and the 7 KB that the heap takes up only after a collection
_WORD_BYTES, _ROW_WORDS, _STEP_ROWS, _ANCHOR_WORDS = 4, 64, 32, 8

_anchors: list[list[int]] = []


def reserve() -> None:
    """The heap starts small, and grows only when a collection leaves it full. Grow it at once."""
    if sys.platform != "RP2040":
        return  # the others collect quickly enough, and their systems need room later
    gc.disable()
    for rows in range(_free_bytes() // (_WORD_BYTES * _ROW_WORDS), 0, -_STEP_ROWS):
        try:
            room = [0] * _ROW_WORDS * rows  # quicker than one word at a time
        except MemoryError:
            continue
        room.clear()  # gives the room up in place
        room.extend(range(_ANCHOR_WORDS))
        _anchors.append(room)  # a collection hands back any part of the heap that is all but empty
        break
    gc.enable()


def _free_bytes() -> int:
    """The simulator has no heap, and says 0."""
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


class Collector:
    def __init__(self, speaker: Speaker, voice: Voice) -> None:
        self._speaker, self._voice = speaker, voice
        self.free_bytes = self._reckoned_bytes = self._due_ms = 0
        self.wanted_bytes = _WANTED_BYTES

    def reckon(self, garbage_bytes: int) -> None:
        self._reckoned_bytes += garbage_bytes

    def before_input(self) -> None:
        """Players who leave no silence at all get a short one now and then."""
        self.reckon(_INPUT_BYTES)
        if 0 < self.free_bytes < self._garbage_bytes() + self.wanted_bytes:
            self._voice.hold()
            self.collect()

    def before_erase(self) -> None:
        self._voice.hold()
        self.reckon(_ERASE_BYTES)

    def in_speech(self) -> None:
        """A long speech can fill the heap by itself, so it is made to rest between two clips."""
        if 0 < self.free_bytes < 2 * self._garbage_bytes():
            self._voice.takes_breath, self._due_ms = True, DRAIN_MS

    def rest(self, quiet_ms: int) -> None:
        """Call on each pass with nothing to say."""
        if quiet_ms < DRAIN_MS:
            self._due_ms = DRAIN_MS
        if quiet_ms < self._due_ms:
            return
        self._due_ms = quiet_ms + _IDLE_MS
        self._speaker.hold()
        is_worth_it = self._voice.takes_breath or self._garbage_bytes() >= _WORTH_COLLECTING_BYTES
        if is_worth_it or quiet_ms >= _IDLE_MS:
            self.collect()

    def collect(self) -> None:
        gc.collect()
        self._voice.takes_breath = False
        self.free_bytes = _free_bytes()
        self._reckoned_bytes = self._speaker.clips_opened = self._voice.phrasebook.entries_read = 0

    def _garbage_bytes(self) -> int:
        clips, entries = self._speaker.clips_opened, self._voice.phrasebook.entries_read
        return self._reckoned_bytes + clips * _CLIP_BYTES + entries * _ENTRY_BYTES
