import shutil
import subprocess
import sys

import anyio
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from tests.store.unusable_files import UNUSABLE, contents, execute, query
from wordrace.store import schema_version
from wordrace.store.database import StorageFailed
from wordrace.store.migrate import open_database
from wordrace.store.tables import RoomRow

NEXT_MIGRATION = """
from alembic import op
revision, down_revision = "9000", "{latest}"
def upgrade():
    op.execute("UPDATE competition SET name = 'migrated'")
    op.execute("{statement}")
"""


def start(file):
    async def open_and_close():
        await (await open_database(str(file))).close()

    anyio.run(open_and_close)


@pytest.fixture
def file(tmp_path):
    made = tmp_path / "data #1 ä%20" / "wordrace.sqlite3"
    start(made)
    execute(made, "INSERT INTO competition (id, teacher, name) VALUES ('c', 't', '7b')")
    return made


@pytest.fixture
def release_with_migration(tmp_path, monkeypatch):
    def install(statement):
        folder = shutil.copytree(schema_version.MIGRATIONS, tmp_path / "migrations")
        script = NEXT_MIGRATION.format(latest=schema_version.known()[-1], statement=statement)
        (folder / "versions/9000_next.py").write_text(script)
        monkeypatch.setattr(schema_version, "MIGRATIONS", folder)

    return install


@pytest.mark.anyio
async def test_models_and_migrations_agree(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), RoomRow.metadata)

    async with database.engine.connect() as connection:
        assert await connection.run_sync(differences) == []


def test_migrations_are_named_for_their_revisions_in_order():
    newest_first = ScriptDirectory(schema_version.MIGRATIONS).walk_revisions()
    assert [script.revision for script in newest_first][::-1] == schema_version.known()


def test_a_second_start_copies_nothing_and_does_not_import_alembic(file):
    program = """if True:
        import asyncio, sys
        from wordrace.store.migrate import open_database
        async def start(): await (await open_database(sys.argv[1])).close()
        asyncio.run(start())
        sys.exit("alembic" in sys.modules)"""
    subprocess.run([sys.executable, "-c", program, file], check=True)
    assert list(contents(file.parent)) == [file.name]


def test_an_upgrade_keeps_a_copy_in_the_old_format(file, release_with_migration):
    old_format = schema_version.of_file(file)
    release_with_migration("CREATE TABLE medal (name)")
    start(file)
    start(file)

    (copy,) = file.parent.glob("*before*")
    assert copy.name == "wordrace.sqlite3.before-upgrade-1"
    assert (schema_version.of_file(copy), schema_version.of_file(file)) == (old_format, "9000")
    assert query(copy, "SELECT name FROM competition") == [("7b",)]
    assert query(file, "SELECT name FROM competition") == [("migrated",)]


def test_a_migration_that_fails_changes_nothing(file, release_with_migration):
    old_format = schema_version.of_file(file)
    release_with_migration("DROP TABLE missing")
    with pytest.raises(StorageFailed):
        start(file)
    assert schema_version.of_file(file) == old_format
    assert list(contents(file.parent)) == [file.name]
    assert query(file, "SELECT name FROM competition") == [("7b",)]


@pytest.mark.parametrize("kind", UNUSABLE)
def test_a_file_that_is_not_ours_to_open_is_refused_untouched(tmp_path, kind):
    make, reason = UNUSABLE[kind]
    make(tmp_path / "file")
    before = contents(tmp_path)
    with pytest.raises(StorageFailed, match=reason) as refusal:
        start(tmp_path / "file")
    assert "\n" not in str(refusal.value)
    assert contents(tmp_path) == before


def test_a_folder_is_refused_as_one(tmp_path):
    with pytest.raises(StorageFailed, match="it is a folder"):
        start(tmp_path)


def test_an_empty_file_becomes_a_database(tmp_path):
    (tmp_path / "file").touch()
    start(tmp_path / "file")
    assert schema_version.of_file(tmp_path / "file") == schema_version.known()[-1]
