"""What a tool's result looks like on a device with a display: one self-contained document, as MCP Apps has it."""

from dataclasses import dataclass
from functools import cached_property
from html import escape

from hearthkeep.data_files import text_in


@dataclass(frozen=True)
class AppScreen:
    """`package` holds its `<name>.js` and `<name>.css`, which follow the shared ones in this folder.

    The document is the same for every household. It gets all that it shows from the tool's result, through the host.
    """

    package: str
    name: str
    title: str
    description: str

    @cached_property
    def uri(self) -> str:
        return f"ui://hearthkeep/{self.name}"

    @cached_property
    def html(self) -> str:
        style = _read(__name__, "base.css") + _read(self.package, f"{self.name}.css")
        shared = _read(__name__, "drawing.js", "wording.js", "fitting.js", "memories.js", "hosted.js")
        script = shared + _read(self.package, f"{self.name}.js")
        return _read(__name__, "document.html").format(title=escape(self.title), style=style, script=script)


def _read(package: str, *names: str) -> str:
    return "".join(text_in(package, name) for name in names)
