"""Writes the sounds into this checkout's assets/sounds."""

import struct
import wave
from pathlib import Path

from tools.sounds.recipes import recordings
from tools.sounds.waves import RATE

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def main() -> None:
    for name, samples in recordings():
        path = FOLDER / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(path), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))
        print(f"{name:32} {len(samples) / RATE:5.2f} s")


if __name__ == "__main__":
    main()
