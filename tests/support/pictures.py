"""Small files of each kind that a respondent might send."""

import struct
import zlib


def png(colour=(200, 80, 40), width=8, height=6, note=b""):
    """One that a browser can draw. The `note` makes its bytes easy to find, or many."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes(colour) * width) * height)
    chunks = (b"IHDR", header), (b"tEXt", b"Comment\0" + note), (b"IDAT", pixels), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks)


PNG = png()

# The rest are only beginnings.
_REST = b"\x01" * 40
JPEG = b"\xff\xd8\xff\xe0\0\x10JFIF\0" + _REST
PICTURES = [
    ("image/png", PNG),
    ("image/jpeg", JPEG),
    ("image/jpeg", b"\xff\xd8\xff\xe1\x12\x34Exif\0\0" + _REST),
    ("image/jpeg", b"\xff\xd8\xff\xdb\0\x84" + _REST),
    ("image/gif", b"GIF89a\x08\0\x06\0" + _REST),
    ("image/webp", b"RIFF\x40\0\0\0WEBPVP8 " + _REST),
    ("image/webp", b"RIFF\x40\0\0\0WEBPVP8X" + _REST),
    ("image/heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + _REST),
    ("image/heic", b"\0\0\0\x20ftypheic\0\0\0\0mif1miafMiHBheic" + _REST),
    ("image/heic", b"\0\0\0\x1cftypheix\0\0\0\0mif1heixmiaf" + _REST),
]
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
NOT_PICTURES = {
    "svg": SVG,
    "html": b"<!DOCTYPE html><html><script>alert(1)</script></html>",
    "vcard": b"BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Ada\r\nEND:VCARD\r\n",
    "video": b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom" + _REST,
    "sound": b"RIFF\x40\0\0\0WAVEfmt " + _REST,
    "other_riff": b"RIFF\x40\0\0\0ABCDEFGH" + _REST,
    "pdf": b"%PDF-1.7\n" + _REST,
    "jpeg_2000": b"\0\0\0\x0cjP  \r\n\x87\n" + _REST,
    "empty": b"",
}
