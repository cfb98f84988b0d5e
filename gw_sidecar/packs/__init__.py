"""Role packs: the ones shipped in this folder, and the user's own in `<data>/packs/`."""

from functools import cache, lru_cache
from pathlib import Path

from gw_sidecar.model.pack import Pack, check_pack
from gw_sidecar.model.parsing import load_json_file, parse
from gw_sidecar.model.problems import Refusal, TooLarge, problem, refuse_any

SHIPPED = sorted(path.stem for path in Path(__file__).parent.glob("*.json"))
MAX_PACK_BYTES = 2 * 2**20


def read_pack(path: Path) -> Pack:
    """Raises a refusal that lists every fault of the file."""
    if path.stat().st_size > MAX_PACK_BYTES:
        raise TooLarge(problem("", "body_too_large", most="2 MiB"))
    pack, faults = parse(Pack, load_json_file(path.read_bytes()))
    refuse_any([*faults, *(check_pack(pack) if pack else ())])
    assert pack
    return pack


@cache
def shipped_pack(slug: str) -> Pack:
    return Pack.model_validate_json(Path(__file__).with_name(f"{slug}.json").read_bytes())


class PackLibrary:
    """A file that is dropped in or edited counts from the next request on."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory

    def find(self, slug: str) -> Pack | None:
        if slug in SHIPPED:
            return shipped_pack(slug)
        return next((pack for pack in self.own() if pack.slug == slug), None)

    def all(self) -> list[Pack]:
        return [*map(shipped_pack, SHIPPED), *self.own()]

    def faults(self) -> dict[str, Refusal]:
        """Why each file that is not offered was turned down, by its name."""
        return {name: result for name, result in self._files().items() if isinstance(result, Refusal)}

    def own(self) -> list[Pack]:
        return [result for result in self._files().values() if isinstance(result, Pack)]

    def _files(self) -> dict[str, Pack | Refusal]:
        results: dict[str, Pack | Refusal] = {}
        taken = set(SHIPPED)
        for path in sorted(filter(Path.is_file, self.directory.glob("[!.]*.[jJ][sS][oO][nN]"))):
            status = path.stat()
            result = _read(path, status.st_mtime_ns, status.st_size)
            if isinstance(result, Pack) and result.slug in taken:
                result = Refusal(problem("slug", "slug_reserved", received=result.slug))
            elif isinstance(result, Pack):
                taken.add(result.slug)
            results[path.name] = result
        return results


@lru_cache(maxsize=64)
def _read(path: Path, *_version: int) -> Pack | Refusal:
    try:
        return read_pack(path)
    except Refusal as refusal:
        return refusal
    except OSError as error:
        return Refusal(problem("", "file_unreadable", cause=error.strerror))
