"""The queue of messages to be spoken. Saying only queues; `step` starts each clip in its turn."""

from __future__ import annotations

from birdcage import words
from birdcage.phrasebook import TABLE, Phrasebook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from birdcage.words import Message

    class Speaker(Protocol):
        """A board's or a browser's. `birdcage.hardware.speaker` says what each part must do."""

        has_fallback: bool

        def play(self, clip: str) -> int: ...
        def is_playing(self) -> bool: ...
        def stop(self) -> None: ...
        def pause(self) -> None: ...
        def has(self, clip: str) -> bool: ...
        def set_volume(self, volume: int) -> None: ...


class Voice:
    """Once `captions` is a list, each message's text is added as it begins, for a watcher to take.

    A clip that the table has no text for stands there as {NAME}, and "" marks a fresh start.
    """

    captions: list[str] | None = None
    reword: Callable[[Message], Message] | None = None  # a game for one renames a seat

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self.phrasebook = Phrasebook(speaker.has)
        self.rattling = False  # while true, the rattle fills any silence
        self.takes_breath = False  # while true, the next clip waits, unless `say` is called
        self.queue: list[Message] = []
        self._clips: list[str] = []  # the rest of the message that has begun
        self._clip = ""
        self._deadline_ms = 0

    def say(self, *messages: Message) -> None:
        """Cut short whatever is being said, and say these."""
        self.queue, self.takes_breath = list(messages), False
        if self.captions is not None:
            self.captions.append("")
        self._clips.clear()
        self._clip = ""
        self.speaker.stop()

    def then(self, *messages: Message) -> None:
        """Say these after what is already queued."""
        self.queue.extend(messages)

    def hold(self) -> None:
        """Stop the output for a job that would starve it. A clip cut short is said again."""
        if self._is_speaking():
            self._clips.insert(0, self._clip)
        self._clip = ""
        self.speaker.pause()

    def remaining(self) -> int:
        """How many messages are still to finish, the one that has begun included."""
        return len(self.queue) + (self._is_speaking() or len(self._clips) > 0)

    def step(self, now_ms: int) -> bool:
        """Returns whether anything is sounding."""
        if self._clip:
            outlived = self._clip == words.RATTLE and (self.queue or not self.rattling)
            if not outlived and self.speaker.is_playing():
                if now_ms < self._deadline_ms:
                    return True
                self.speaker.pause()  # an output can stall for good, and this starts it afresh
            self._clip = ""
            self.speaker.stop()
        if self.takes_breath:
            return False
        if self._has_a_clip():
            self._clip = self._clips.pop(0)
        elif self.rattling:
            self._clip = words.RATTLE
        else:
            return False
        self._deadline_ms = now_ms + self.speaker.play(self._clip)
        if self.speaker.has_fallback and self._clip != words.RATTLE:
            self._clips.insert(0, self._clip)
        return True

    def _is_speaking(self) -> bool:
        return self._clip != "" and self._clip != words.RATTLE

    def _has_a_clip(self) -> bool:
        """A message is looked up only when its turn comes, so the first sounds sooner."""
        while self.queue and not self._clips:
            message = self.queue.pop(0)
            self._clips = self._clips_of(self.reword(message) if self.reword else message)
        return len(self._clips) > 0

    def _clips_of(self, message: Message) -> list[str]:
        if isinstance(message, str) and self.captions is None:
            return [message]
        written: list[str] | None = None if self.captions is None else []
        try:
            clips = self.phrasebook.clips(message, written)
        except (OSError, ValueError, IndexError, TypeError) as error:
            print("/sounds/%s: cannot say %r: %s; run birdcage flash" % (TABLE, message, error))
            return [words.CHIME]
        if written and self.captions is not None:
            self.captions.append("".join(written))
        return clips
