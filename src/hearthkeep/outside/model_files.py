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

    from huggingface_hub import hf_hub_download

    name, path = _cached(model, names) or _fetched(model, names if download else ())
    if _is_sound(name, path):
        return path
    if download:
        try:
            path = Path(hf_hub_download(model, name, force_download=True))
        except Exception as error:
            raise DamagedModel(path) from error
        if _is_sound(name, path):
            return path
    raise DamagedModel(path)


def _cached(model: str, names: tuple[str, ...]) -> tuple[str, Path] | None:
    from huggingface_hub import try_to_load_from_cache

    for name in names:
        if isinstance(cached := try_to_load_from_cache(model, name), str):
            return name, Path(cached)
    return None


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
    content = path.read_bytes()
    blobs = [path.readlink()] if path.is_symlink() else path.parents[name.count("/") + 2].glob("blobs/*")
    digests = {blob.name for blob in blobs if _A_DIGEST.fullmatch(blob.name)}
    if not digests or hashlib.sha256(content).hexdigest() in digests:
        return bool(content)
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest() in digests
