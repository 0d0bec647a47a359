"""Pictures of QR codes, for a phone to scan."""

import io

import qrcode
from PIL import Image, ImageChops, ImageFilter

from tests.support.chromium import button


def picture_of(text, size=(640, 480)):
    picture = Image.new("RGB", size, "#131016")
    side = min(size) * 2 // 3
    picture.paste(qrcode.make(text).get_image().resize((side, side)), (side // 3, side // 4))
    saved = io.BytesIO()
    picture.save(saved, "JPEG")
    return saved.getvalue()


def photo_of_a_screen(text, pitch=5):
    """Twelve megapixels, close enough to show the screen's own, which are `pitch` apart."""
    lit = Image.new("L", (3000 // pitch, 4000 // pitch), 20)
    side = lit.width * 2 // 3
    lit.paste(qrcode.make(text).get_image().convert("L").resize((side, side)), (side // 4,) * 2)
    size = lit.width * pitch, lit.height * pitch
    stripes = bytes(255 if place % pitch < pitch * 0.6 else 40 for place in range(max(size)))
    photo = lit.resize(size, Image.Resampling.NEAREST)
    for shape in ((size[0], 1), (1, size[1])):
        grid = Image.frombytes("L", shape, stripes).resize(size, Image.Resampling.NEAREST)
        photo = ImageChops.multiply(photo, grid)
    saved = io.BytesIO()
    photo.rotate(3, Image.Resampling.BILINEAR).filter(ImageFilter.BoxBlur(0.5)).save(saved, "JPEG")
    return saved.getvalue()


def scan_photo(page, photo, words="Scan"):
    with page.expect_file_chooser() as asked:
        button(page, words).click()
    asked.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo})
