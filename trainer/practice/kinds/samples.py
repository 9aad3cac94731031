"""Whole, valid files to read in a dump: blank pictures and silence."""

import io
import struct
import wave
import zlib


def png(width: int, height: int) -> bytes:
    """In black and white, at one bit a pixel."""

    def chunk(name: bytes, data: bytes) -> bytes:
        return len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)

    header = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    # Each row starts with a byte that names its filter.
    rows = zlib.compress(bytes((1 + (width + 7) // 8) * height), 1)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


def bmp(width: int, height: int) -> bytes:
    """In black and white, at one bit a pixel."""
    # Each row is padded to a multiple of four bytes.
    rows = bytes((width + 31) // 32 * 4 * height)
    header = struct.pack("<IiiHHIIiiII", 40, width, height, 1, 1, 0, len(rows), 2835, 2835, 2, 0)
    palette = bytes.fromhex("00000000 FFFFFF00")
    start = 14 + len(header) + len(palette)
    return struct.pack("<2sIII", b"BM", start + len(rows), 0, start) + header + palette + rows


def wav(rate: int, channels: int, frames: int) -> bytes:
    """At 16 bits a sample."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setnchannels(channels)
        sound.setsampwidth(2)
        sound.setframerate(rate)
        sound.writeframes(bytes(2 * channels * frames))
    return file.getvalue()
