import miniaudio

from connect6_qt import speaker
from connect6_qt.model.cues import Cue


def test_a_device_is_kept_until_it_stops_asking_for_sound(qtbot, monkeypatch):
    monkeypatch.setattr(speaker, "BACKENDS", [miniaudio.Backend.NULL])
    player = speaker.Speaker()

    def play():
        player.play(Cue.STONE)
        qtbot.waitUntil(lambda: not player._worker.busy and player._due.empty())
        return player._device

    first = play()
    assert play() is first
    # So it is after the sound server has restarted: no more calls, and `running` is still true.
    first.callback_generator = None
    monkeypatch.setattr(speaker, "_LOST_SECONDS", 0.05)
    qtbot.wait(100)
    assert first.running and play() is not first
    player.close()
