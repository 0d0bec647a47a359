"""Pictures of QR codes, for a phone to scan."""

import io

import qrcode
from PIL import Image

from tests.support.chromium import button


def picture_of(text, size=(640, 480)):
    picture = Image.new("RGB", size, "#131016")
    side = min(size) * 2 // 3
    picture.paste(qrcode.make(text).get_image().resize((side, side)), (side // 3, side // 4))
    saved = io.BytesIO()
    picture.save(saved, "JPEG")
    return saved.getvalue()


def scan_photo(page, photo, words="Scan"):
    with page.expect_file_chooser() as asked:
        button(page, words).click()
    asked.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo})
