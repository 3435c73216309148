"""What a wave passes through: resonant filters, and rooms."""

from itertools import repeat
from math import pi, tan

from tools.sounds.waves import HIGHEST, RATE, Wave, mix, samples

_BLOCK = 24
_DIFFUSERS = (113, 167, 281, 397)
_WALLS = (743, 941, 1171, 1451)
"""Delays in samples. They are prime, so that their echoes never line up into a note."""


def _filtered(wave: Wave, pitch: float | Wave, sharpness: float, lows: bool) -> Wave:
    """A state-variable filter, which stays stable while its pitch is swept."""
    out: Wave = []
    first = second = 0.0
    block = _BLOCK if isinstance(pitch, list) else len(wave)
    for start in range(0, len(wave), block):
        now = pitch[min(start, len(pitch) - 1)] if isinstance(pitch, list) else pitch
        slope = tan(pi * min(now, HIGHEST) / RATE)
        share = 1 / (1 + slope * (slope + 1 / sharpness))
        for sample in wave[start : start + block]:
            middle = share * (first + slope * (sample - second))
            bottom = second + slope * middle
            first, second = 2 * middle - first, 2 * bottom - second
            out.append(bottom if lows else middle)
    return out


def band(wave: Wave, pitch: float | Wave, sharpness: float = 1) -> Wave:
    return _filtered(wave, pitch, sharpness, lows=False)


def low(wave: Wave, pitch: float | Wave) -> Wave:
    return _filtered(wave, pitch, 0.707, lows=True)


def high(wave: Wave, pitch: float) -> Wave:
    """A gentle slope, of one pole."""
    keep = 1 / (1 + 2 * pi * pitch / RATE)
    out: Wave = []
    before = level = 0.0
    for sample in wave:
        level, before = keep * (level + sample - before), sample
        out.append(level)
    return out


def _diffused(wave: Wave, delay: int) -> Wave:
    """An all-pass filter, which smears a click without colouring it."""
    held = [0.0] * delay
    for start in range(0, len(wave), delay):
        block = zip(wave[start : start + delay], held[-delay:], strict=False)
        held += [sample + 0.6 * echo for sample, echo in block]
    return [echo - 0.6 * now for echo, now in zip(held, held[delay:], strict=False)]


def room(wave: Wave, seconds: float, wet: float) -> Wave:
    """Reverberation that falls by 60 dB in `seconds`, from four delays that feed each other."""
    source = [*wave, *repeat(0.0, samples(seconds * 0.7))]
    for delay in _DIFFUSERS:
        source = _diffused(source, delay)
    walls = [[0.0] * (delay + 1) for delay in _WALLS]
    keeps = [0.5 * 0.001 ** (delay / samples(seconds)) for delay in _WALLS]
    echoes: Wave = []
    for start in range(0, len(source), _WALLS[0]):
        block = source[start : start + _WALLS[0]]
        # Each bounce takes a little from its neighbouring sample, so the highs die first.
        back = [
            [keep * (0.8 * wall[n + 1] + 0.2 * wall[n]) for n in range(start, start + len(block))]
            for wall, keep in zip(walls, keeps, strict=True)
        ]
        for sample, a, b, c, d in zip(block, *back, strict=True):
            walls[0].append(sample + a + b + c + d)
            walls[1].append(sample + a - b + c - d)
            walls[2].append(sample + a + b - c - d)
            walls[3].append(sample + a - b - c + d)
            echoes.append(a - b + c + d)
    return mix((0, 1, wave), (0, wet, echoes))
