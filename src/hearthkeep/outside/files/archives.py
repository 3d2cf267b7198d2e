"""The files in a ZIP archive or a folder. Nothing is unpacked to disk, and limits are checked before any is read."""

import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

from hearthkeep.errors import Invalid
from hearthkeep.outside.files.file import File, Inside, head_of, is_a_folder, opened

MOST_FILES = 50_000
MOST_UNPACKED = 8 * 2**30
# Text packs about ten to one. Deflate's own limit is about a thousand.
HIGHEST_RATIO = 200

_RATIO_COUNTS_FROM = 16 * 2**20
_LONGEST_LISTING = 400 * MOST_FILES
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, NotImplementedError, UnicodeError, OSError)
_ENCRYPTED = 0x1


def is_an_archive(file: File) -> bool:
    return head_of(file, 4) in (b"PK\x03\x04", b"PK\x05\x06")


@contextmanager
def files_in(file: File) -> Iterator[list[File]]:
    """By name, and without hidden ones. A file that holds no others gives itself. An inner archive stays shut."""
    if is_a_folder(file):
        assert isinstance(file, Path)
        yield _in_a_folder(file)
    elif is_an_archive(file):
        with opened(file) as stream, _archive(stream, file.name) as archive:
            members = sorted(archive.infolist(), key=lambda each: each.filename)
            _check_limits(members, file.name)
            yield [
                Inside(name, each.file_size, partial(_unpacking, archive, each, file.name))
                for each in members
                if not (name := each.filename.replace("\\", "/")).endswith("/") and not _is_hidden(PurePosixPath(name))
            ]
    else:
        yield [file]


def _in_a_folder(folder: Path) -> list[File]:
    paths = list(islice(folder.rglob("*"), MOST_FILES + 1))
    if len(paths) > MOST_FILES:
        raise _too_many(folder.name)
    return [
        Inside(path.relative_to(folder).as_posix(), path.stat().st_size, partial(opened, path))
        for path in sorted(paths, key=Path.as_posix)
        if path.is_file() and not path.is_symlink() and not _is_hidden(path.relative_to(folder))
    ]


def _is_hidden(path: PurePath) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts)


def _archive(stream: IO[bytes], name: str) -> zipfile.ZipFile:
    try:
        # The library reads an archive's whole list of files as it opens it, so the list is measured first.
        end = zipfile._EndRecData(stream)  # type: ignore[attr-defined]
        files, listing = end[4:6] if end else (0, 0)
        if files > MOST_FILES or listing > _LONGEST_LISTING:
            raise _too_many(name)
        return zipfile.ZipFile(stream)
    except _DAMAGE:
        raise _damaged(name) from None


def _check_limits(members: list[zipfile.ZipInfo], name: str) -> None:
    """The library reads no more of a member than its stated size, so the stated sizes bound what is unpacked."""
    if len(members) > MOST_FILES:
        raise _too_many(name)
    if not all(0 <= each.header_offset < 2**63 for each in members):
        raise _damaged(name)
    if any(each.flag_bits & _ENCRYPTED for each in members):
        raise Invalid(f"{name} needs a password. Unpack it first.")
    # The library unpacks the other methods in steps of unbounded size.
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
        raise Invalid(f"{name} is packed in a way that is not read here. Unpack it first.")
    if sum(each.file_size for each in members) > MOST_UNPACKED:
        raise Invalid(f"{name} unpacks to more than the limit of {MOST_UNPACKED // 2**30} GB. Leave out its pictures.")
    if sum(e.file_size for e in members if e.file_size > HIGHEST_RATIO * e.compress_size) > _RATIO_COUNTS_FROM:
        raise Invalid(f"{name} unpacks to more than {HIGHEST_RATIO} times its size, which no real export does.")


@contextmanager
def _unpacking(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> Iterator[IO[bytes]]:
    try:
        with archive.open(member) as stream:
            yield stream
    except _DAMAGE:
        raise _damaged(name) from None


def _too_many(name: str) -> Invalid:
    return Invalid(f"{name} holds more than the limit of {MOST_FILES:,} files. Split it up.")


def _damaged(name: str) -> Invalid:
    return Invalid(f"{name} is damaged, or was cut short. Download or export it again.")
