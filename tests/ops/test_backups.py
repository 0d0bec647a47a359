import json
import os
import time
import zipfile
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from larpapp.store import backups, machine, rolling
from larpapp.store.database import Base, db
from larpapp.store.faults import Fault
from larpapp.store.instance import DATABASE_FILE
from tests.support.old_data import save_as_first_release
from tests.support.seattle import Night
from tests.support.site import Site


@pytest.fixture
def saved(demo, larpapp, tmp_path):
    Night(demo).draw(demo.signed_in("Mara Voss"), 8)
    larpapp("backup", tmp_path / "saved", "--instance", demo.folder)
    return tmp_path / "saved"


def log_of(larpapp, folder):
    return json.loads(larpapp("export", "--game", "Winter Court", "--instance", folder))["entries"]


def test_printed_codes_sign_in_on_another_laptop(demo, saved, larpapp, tmp_path):
    assert "backup of 20" in larpapp("restore", saved, "--instance", tmp_path / "other")
    assert log_of(larpapp, tmp_path / "other") == log_of(larpapp, demo.folder)
    phone = Site(tmp_path / "other").phone().open(demo.sign_in_path("Tomas Reyl")).tap("Continue")
    assert phone.seat_id == demo.seat("Tomas Reyl").id


def test_open_phones_take_updates_after_each_restore_and_nothing_is_overwritten(
    demo, saved, larpapp
):
    mara, logs = demo.signed_in("Mara Voss"), []
    for _ in range(2):
        Night(demo).draw(mara, 9)
        logs.append(log_of(larpapp, demo.folder))
        shown = demo.seat("Mara Voss").version
        demo.close()
        said = larpapp("restore", saved, "--instance", demo.folder)
        demo.start()
        assert shown < demo.seat("Mara Voss").version < 2**53
        mara = demo.signed_in("Mara Voss")
    assert log_of(larpapp, demo.folder) != logs[-1]
    demo.close()
    aside = said.split("set aside in ")[1].rstrip(".\n")
    larpapp("restore", f"{aside}/{DATABASE_FILE}", "--instance", demo.folder)
    assert log_of(larpapp, demo.folder) == logs[-1]


def test_restore_replaces_a_damaged_database_and_keeps_it(demo, saved, larpapp):
    demo.close()
    (demo.folder / DATABASE_FILE).write_bytes(b"rubble" * 999)
    larpapp("restore", saved, "--instance", demo.folder)
    assert "Mara Voss" in larpapp("links", "--instance", demo.folder)
    assert next(demo.folder.glob(f"set-aside-*/{DATABASE_FILE}")).read_bytes() == b"rubble" * 999


def test_a_damaged_backup_is_refused_before_anything_changes(saved, larpapp, tmp_path):
    whole, bad, chance = saved.read_bytes(), tmp_path / "bad", Random(1)
    database = zipfile.ZipFile(saved).read(DATABASE_FILE)
    flips = [chance.randrange(400, len(whole) - 400) for _ in range(10)]
    for content in (
        b"",
        b"name,wits",
        whole[: len(whole) // 2],
        database[: len(database) // 2],
        *(whole[:at] + bytes([whole[at] ^ 255]) + whole[at + 1 :] for at in flips),
    ):
        bad.write_bytes(content)
        assert "not a larpapp backup" in larpapp.refused(
            "restore", bad, "--instance", tmp_path / "x"
        )
    assert not (tmp_path / "x").exists()


def test_backup_overwrites_nothing_but_a_backup(demo, saved, larpapp):
    larpapp("backup", saved, "--instance", demo.folder)
    live = demo.folder / DATABASE_FILE
    assert "not a backup" in larpapp.refused("backup", live, "--instance", demo.folder)


def test_the_host_downloads_a_backup_that_restores(demo, larpapp, tmp_path):
    reply = demo.signed_in("host").get("/host/backup")
    (tmp_path / "file").write_bytes(reply.content)
    larpapp("restore", tmp_path / "file", "--instance", tmp_path / "other")
    assert "Mara Voss" in larpapp("links", "--instance", tmp_path / "other")
    assert demo.signed_in("Odile").get("/host/backup").status_code == 401


def test_an_upgrade_first_makes_a_backup_which_this_release_restores(larpapp, tmp_path):
    save_as_first_release(old := tmp_path / "old")
    assert "OLDHOSTCODE" in larpapp("links", "--instance", old)
    [copy] = old.glob("backups/before-upgrade-*")
    assert backups.read_manifest(copy)["revision"] == "0001"
    larpapp("restore", copy, "--instance", tmp_path / "new")
    assert "OLDHOSTCODE" in larpapp("links", "--instance", tmp_path / "new")
    assert not (tmp_path / "new" / "backups").exists()  # the restore had migrated it


def test_the_migrations_make_the_tables_that_the_code_expects(site):
    with site.app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_automatic_backups_wait_for_a_game_for_time_for_a_change_and_for_room(site, monkeypatch):
    def states_after(seconds):
        with site.app.app_context():
            rolling.back_up_if_due(db.engine, site.folder, time.time() + seconds)
        return {backups.read_manifest(file)["state"] for file in backups.automatic(site.folder)}

    assert not states_after(0)
    site.with_demo()
    assert (first := states_after(0))
    assert states_after(999) == first
    site.signed_in("Mara Voss")
    assert states_after(100) == first
    with monkeypatch.context() as patched, pytest.raises(Fault, match="nearly full"):
        patched.setattr(machine, "free_bytes", lambda _: 1_000_000)
        states_after(999)
    assert states_after(999) - first


def test_the_newest_twelve_are_kept_and_the_last_of_fourteen_days(tmp_path):
    files = [
        tmp_path / f"auto-202601{day}-{hour}0000Z"
        for day in range(10, 30)
        for hour in range(10, 24)
    ]
    kept = [file.name[11:16] for file in files if file not in rolling.surplus(files)]
    assert kept == [f"{day}-23" for day in range(16, 29)] + [f"29-{hour}" for hour in range(12, 24)]


def test_a_backup_made_while_the_clock_was_a_year_fast_does_not_stay_the_newest(demo):
    def back_up(seconds_later):
        with demo.app.app_context():
            rolling.back_up_if_due(db.engine, demo.folder, time.time() + seconds_later)
        return backups.automatic(demo.folder)

    [first] = back_up(0)
    fast = first.rename(first.with_name("auto-29990101-000000Z-1.larpapp"))
    os.utime(fast, (time.time() + 365 * 86400,) * 2)
    demo.signed_in("Mara Voss")
    made = back_up(0)
    assert made[0] == fast and len(made) == 2
    assert [back_up(seconds) for seconds in (5, 85, 999)] == [made] * 3
