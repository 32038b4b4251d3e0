"""Archives of Python modules, the same on every machine."""

import gzip
import io
import zipfile
from collections.abc import Mapping
from functools import cache


def archive(files: Mapping[str, bytes]) -> bytes:
    """A zip for zipimport. It is `compressed` as a whole, which beats file by file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as output:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # The default depends on the platform.
            output.writestr(entry, files[name])
    return buffer.getvalue()


@cache
def compressed(data: bytes) -> bytes:
    packed = gzip.compress(data, compresslevel=9, mtime=0)
    # The tenth byte names the operating system, or not, depending on the Python version.
    return packed[:9] + b"\xff" + packed[10:]
