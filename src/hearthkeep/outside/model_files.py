"""A model's files, from a folder or from the Hugging Face cache. What is damaged in the cache is fetched again."""

import hashlib
import re
from pathlib import Path

_A_DIGEST = re.compile("[0-9a-f]{40}|[0-9a-f]{64}")


class DamagedModel(OSError):
    """Its sentence names a file and nothing else, and so may be logged."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged.")


def model_file(model: str, names: tuple[str, ...], download: bool) -> Path:
    """The first of these files that the model has. The hub is asked only if this machine has no sound copy."""
    if Path(model).is_dir():
        for name in names:
            if (path := Path(model, name)).is_file():
                return path
        raise FileNotFoundError(names[0])

    name, path = _cached(model, names) or _fetched(model, names if download else ())
    if _is_sound(name, path):
        return path
    if download:
        from huggingface_hub import hf_hub_download

        try:
            path = Path(hf_hub_download(model, name, force_download=True))
        except Exception as error:
            raise DamagedModel(path) from error
        if _is_sound(name, path):
            return path
    raise DamagedModel(path)


def _cached(model: str, names: tuple[str, ...]) -> tuple[str, Path] | None:
    """By the cache's documented layout. The library's own look-up would load its whole web client first."""
    from huggingface_hub.constants import HF_HUB_CACHE

    folder = Path(HF_HUB_CACHE, f"models--{model.replace('/', '--')}")
    if not (latest := folder / "refs" / "main").is_file():
        return None
    snapshot = folder / "snapshots" / latest.read_text(encoding="utf-8").strip()
    return next(((name, snapshot / name) for name in names if (snapshot / name).is_file()), None)


def _fetched(model: str, names: tuple[str, ...]) -> tuple[str, Path]:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import RemoteEntryNotFoundError

    for name in names:
        try:
            return name, Path(hf_hub_download(model, name))
        except RemoteEntryNotFoundError:
            continue
    raise FileNotFoundError(model)


def _is_sound(name: str, path: Path) -> bool:
    """A model with a flipped bit still runs, and gives wrong vectors. The cache names each blob by its digest.

    That is Git's for a small file, and SHA-256 for a large one. Where there are no links, it keeps no blobs.
    """
    blobs = [path.readlink()] if path.is_symlink() else path.parents[name.count("/") + 2].glob("blobs/*")
    digests = {blob.name for blob in blobs if _A_DIGEST.fullmatch(blob.name)}
    if not digests or sha256_of(path) in digests:
        return path.stat().st_size > 0
    content = path.read_bytes()
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest() in digests


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
