"""Steps every part in turn, without waiting."""

from __future__ import annotations

from birdcage import words
from birdcage.gestures import CHEERS, JEERS
from birdcage.hardware.heap import DRAIN_MS, Collector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from digitalio import DigitalInOut

    from birdcage.hardware.addons import Addons
    from birdcage.hardware.battery import Battery
    from birdcage.hardware.guard import Guard
    from birdcage.hardware.senses import Senses
    from birdcage.hardware.speaker import Speaker
    from birdcage.unit import Unit

_CHORES_MS = 500
_ANSWERED_BY_DIGITS = (None, "number", "roll")  # classic mode asks nothing
_ROOM_FOR_DIGITS_BYTES = 24_000


class Loop:
    def __init__(
        self,
        guard: Guard,
        senses: Senses,
        battery: Battery,
        speaker: Speaker,
        unit: Unit,
        sleep_ms: int,
    ) -> None:
        self.senses, self.speaker, self.unit = senses, speaker, unit
        self._guard, self._battery, self._sleep_ms = guard, battery, sleep_ms
        self._inputs = self._input_ms = self._sound_ms = self._chores_ms = 0
        self._said_battery_low = self._flat = False
        self.off: DigitalInOut | None = None  # a power latch's pin
        self.collector = Collector(speaker, unit.voice)
        unit.saved.before_erase = self.collector.before_erase
        self.addons: Addons | None = None

    def step(self) -> None:
        senses, unit = self.senses, self.unit
        senses.scan()
        now_ms, actions = senses.now_ms, senses.gestures.actions
        if actions:
            self.collector.before_input()
            action = actions.pop(0)
            unit.handle(action, now_ms)
            if action in (CHEERS, JEERS) and not (unit.mode.asks or unit.voice.remaining()):
                # The crowd sounds when the button is let go.
                self.speaker.prepare(unit.desk.next_reaction(action == CHEERS))
        if unit.inputs != self._inputs:
            self._inputs, self._input_ms = unit.inputs, now_ms
            self._guard.failures = 0
        unit.voice.rattling = senses.cage_moving and unit.mode.hears_cage
        if unit.step(now_ms) or senses.gestures.held:
            self._sound_ms = now_ms
            self.collector.in_speech()
        else:
            self._rest(now_ms - self._sound_ms)
        senses.poll_chips()
        if self.addons:
            self.addons.step(now_ms)
        if now_ms >= self._chores_ms:
            self._chores_ms = now_ms + _CHORES_MS
            self._do_chores(now_ms)

    def _rest(self, quiet_ms: int) -> None:
        self.collector.rest(quiet_ms)
        is_short = 0 < self.collector.free_bytes < _ROOM_FOR_DIGITS_BYTES
        if quiet_ms >= DRAIN_MS and not is_short and self.unit.mode.asks in _ANSWERED_BY_DIGITS:
            self.speaker.prepare_a_digit()

    def _do_chores(self, now_ms: int) -> None:
        unit, battery, notices = self.unit, self._battery, self.senses.notices
        self._guard.feed()
        battery.measure()
        unit.battery_low = battery.low
        # Only a reading in silence shows that it is flat.
        if battery.low and battery.level_mv < battery.flat_mv and self._sound_ms != now_ms:
            self._flat, self._said_battery_low, battery.flat_mv = True, bool(notices), 0
        if battery.low and not self._said_battery_low:
            self._said_battery_low = True
            print("Battery: low")
            notices.append(words.BATTERY_LOW)
        if self._sound_ms == now_ms:
            return
        if notices:  # such as that the pads have come or gone
            unit.desk.has_pads = bool(self.senses.pads and self.senses.pads.present)
            unit.voice.then(notices.pop(0))
        elif self._flat or 0 < self._sleep_ms <= now_ms - self._input_ms:
            if self.addons:
                self.addons.tell("sleep")
            self.speaker.switch(False)  # before the import, which would starve it
            from birdcage.hardware.sleep import rest

            rest(unit, self.senses, self._guard, self.off)
            self._flat = False
            self.speaker.switch(True)
            if self.addons:
                self.addons.tell("wake")
            unit.voice.say(words.READY)
            self._input_ms = self.senses.now_ms
        else:
            unit.saved.tidy(now_ms - max(self._input_ms, self._sound_ms), not unit.battery_low)
