"""The import's pages, which answer plain forms."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "sheets" / "samples"


def preview(phone, pasted="", file=None):
    tap = phone.open("import").fill("Preview", pasted=pasted)
    files = {"file": ("cast.csv", file)} if file is not None else None
    phone.html = phone.client.post(tap.url, data=tap.values, files=files).text
    return phone


def preview_again(phone, button="Preview my changes", **values):
    """A keyword such as `name_0` fills in the control `name:0`."""
    tap = phone.fill(button, **{name.replace("_", ":"): each for name, each in values.items()})
    phone.html = phone.client.post(tap.url, data=tap.values).text
    return phone


def confirm(phone, **values):
    response = phone.send(phone.fill("Import ", **values))
    assert response.status_code == 200, phone.notice
    return phone


def imported(phone, pasted="", file=None, **values):
    return confirm(preview(phone, pasted, file), **values)


def cast_file(phone):
    return phone.get(f"/s/{phone.seat_id}/cast.csv").content
