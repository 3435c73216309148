"""A zipped mod, unpacked into a temporary folder that lasts as long as the program."""

import re
import shutil
import stat
import tempfile
import zlib
from functools import cache
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content import limits
from game.content.listing import Stamp, is_litter, stamp_of
from game.content.problems import SHOWN_AS, BadFile

_ENCRYPTED = 1
_UNSAFE_PART = re.compile(
    r'.*[<>:"|?*\x00-\x1f].*|.*[. ]|(con|prn|aux|nul|com\d|lpt\d) *(\..*)?', re.I | re.S
)
"""What Windows would take for a drive, a device or another name."""

_unpacked: dict[Path, tuple[Stamp, Path]] = {}


def unpack(archive: Path) -> Path:
    """The folder that holds its mod.toml, named as the mod is. Problems in it name the zip."""
    stamp, key = stamp_of(archive), archive.resolve()
    then, folder = _unpacked.get(key, ((), None))
    if folder is None or then != stamp or not folder.is_dir():
        try:
            folder = _unpack(archive)
        except OSError as error:
            cause = error.strerror or "it is damaged"
            raise BadFile.at(archive, "", f"it cannot be unpacked: {cause}") from None
        except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
            message = "it is damaged or is not a zip; a mod is a folder, or a zip of one"
            raise BadFile.at(archive, "", message) from None
        _unpacked[key] = stamp, folder
    return folder


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="talisman-", ignore_cleanup_errors=True)


def _unpack(archive: Path) -> Path:
    packed = archive.stat().st_size
    if packed > limits.MAX_MOD_BYTES:
        raise BadFile.at(archive, "", f"it is larger than {limits.MAX_MOD_BYTES >> 20} MB")
    with ZipFile(archive) as opened:
        _require_modest(archive, opened.infolist(), packed)
        files = _files(archive, opened.infolist())
        top = _top(archive, files)
        place = Path(tempfile.mkdtemp(dir=_scratch().name)).resolve()
        folder = place / (top.name or archive.stem.strip(". ") or "mod")
        for name, entry in files.items():
            if name.is_relative_to(top):
                path = folder / name.relative_to(top)
                path.parent.mkdir(parents=True, exist_ok=True)
                # Reading stops at the size that the entry declares, which has been judged.
                with opened.open(entry) as source, path.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
    SHOWN_AS[str(folder)] = str(archive / top)
    return folder


def _require_modest(archive: Path, entries: list[ZipInfo], packed: int) -> None:
    whole = sum(entry.file_size for entry in entries)
    if len(entries) > limits.MAX_FILES:
        fault = f"it holds more than {limits.MAX_FILES} files"
    elif whole > limits.MAX_MOD_BYTES:
        fault = f"it would unpack to more than {limits.MAX_MOD_BYTES >> 20} MB"
    elif whole > max(limits.ZIP_RATIO_FROM, limits.MAX_ZIP_RATIO * packed):
        fault = f"it would unpack to more than {limits.MAX_ZIP_RATIO} times its size"
    else:
        return
    raise BadFile.at(archive, "", f"{fault}; zip only the mod's own files")


def _files(archive: Path, entries: list[ZipInfo]) -> dict[PurePosixPath, ZipInfo]:
    files: dict[PurePosixPath, ZipInfo] = {}
    taken: set[str] = set()
    for entry in entries:
        written = entry.filename.replace("\\", "/")
        name = PurePosixPath(written)
        if name.is_absolute() or ".." in name.parts:
            fault = "it would land outside the mod"
        elif written.endswith("/") or not name.parts or any(map(is_litter, name.parts)):
            continue
        elif str(name).lower() in taken:
            fault = "the zip has two files of this name"
        else:
            fault = _entry_fault(name, entry)
        if fault:
            raise BadFile.at(archive, repr(entry.filename)[1:-1], f"{fault}; zip the mod again")
        taken.add(str(name).lower())
        files[name] = entry
    return files


def _entry_fault(name: PurePosixPath, entry: ZipInfo) -> str:
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "it is a link, where the file itself is needed"
    if any(map(_UNSAFE_PART.fullmatch, name.parts)):
        return "some computers allow no file of this name, so rename it"
    if len(name.parts) > limits.MAX_FOLDER_DEPTH:
        return f"it lies more than {limits.MAX_FOLDER_DEPTH} folders deep"
    if entry.flag_bits & _ENCRYPTED:
        return "it is locked with a password"
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return 'it is packed by a method other than the usual "Deflate"'
    return ""


def _top(archive: Path, files: dict[PurePosixPath, ZipInfo]) -> PurePosixPath:
    """The zip's own top, or the folder that encloses the mod."""
    tops = [name.parent for name in files if name.name.lower() == "mod.toml"]
    if not tops:
        raise BadFile.at(archive, "", "it is not a mod: it has no mod.toml")
    top = min(tops, key=lambda folder: len(folder.parts))
    if others := [other for other in tops if not other.is_relative_to(top)]:
        message = f'it holds several mods ("{top}", "{others[0]}"); zip each by itself'
        raise BadFile.at(archive, "", message)
    return top
