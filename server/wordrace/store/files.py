"""An SQLite database as files: what lies beside it, who may read it, and what disk it is on."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

COMPANIONS = ("-wal", "-shm", "-journal")  # files that SQLite keeps beside a database
_OWNER_ONLY = 0o600  # they hold pupils' names
_NETWORK_FILE_SYSTEMS = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "afs", "webdav", "davfs"),
    *("sshfs", "rclone", "s3fs", "gcsfuse", "gvfsd-fuse", "ceph", "glusterfs", "lustre"),
}

Identity = tuple[int, int]


def identity(file: Path) -> Identity | None:
    """Which file has this name now, if any."""
    try:
        found = file.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_dev, found.st_ino


def with_companions(database: Path) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in ("", *COMPANIONS)]


def create_private(file: Path) -> None:
    """One that exists is not even opened, since closing it would drop SQLite's locks on it."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file.touch(_OWNER_ONLY, exist_ok=False)


def make_private(database: Path) -> None:
    """Companions that SQLite makes later take the database's mode."""
    for file in with_companions(database):
        with suppress(OSError):  # it is missing, someone else's, or on a disk without modes
            file.chmod(stat.S_IMODE(file.stat().st_mode) & 0o700)


def give_to_owner_of(database: Path, file: Path) -> None:
    """A command that root runs must not leave a file that the server's own user cannot open."""
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):
            owner = database.stat()
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def network_share(file: Path) -> str | None:
    """The kind of share that this resolved path is on, if it is on one."""
    import psutil  # not for every deck job

    if file.drive.startswith("\\\\"):  # Windows resolves a mapped drive to this too
        return "smb"
    kinds = {Path(own.mountpoint): own.fstype for own in psutil.disk_partitions(all=True)}
    kind = next((kinds[path] for path in (file, *file.parents) if path in kinds), "")
    return kind if kind.removeprefix("fuse.") in _NETWORK_FILE_SYSTEMS else None
