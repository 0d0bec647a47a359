"""Facts about the whole installation. They are in the database so that a backup holds them."""

from larpapp.store.database import db
from larpapp.store.prepared import finder
from larpapp.store.tables import SiteValue

HOST_CODE = "host_code"
SERVED_ADDRESS = "served_address"  # where phones reached the server when it last started
OWN_ADDRESS = "own_address"  # where the laptop's own browser did
CHOSEN_IP = "chosen_ip"  # the host's choice for phones, which holds while the laptop has it
SPARE_PORT = "spare_port"  # what the server took because its usual port was busy
FIRST_STEPS_HIDDEN = "first_steps_hidden"
PRINTED_ADDRESS = "printed_address"  # what the QR codes on paper hold

_find = finder(SiteValue)


def read(name: str) -> str:
    row = _find(name)
    return row.value if row else ""


def write(name: str, value: str) -> None:
    db.session.merge(SiteValue(name=name, value=value))
