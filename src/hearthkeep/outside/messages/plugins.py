"""Which of Apprise's services and options a member may use. Deciding that touches nothing."""

import sys
from typing import Any

from apprise import NotifyBase
from apprise.manager_plugins import NotificationManager
from apprise.plugins.email import NotifyEmail

_FILE_OPTIONS = ("keyfile", "subfile", "pgp_key", "pgp_privkey", "pgp_mode")


def is_supported(options: dict[str, Any]) -> bool:
    """Of a URL as Apprise has parsed it."""
    plugin = NotificationManager()[options["schema"]]
    return _speaks_http_or_smtp(plugin) and not _names_a_file(plugin, options)


def _speaks_http_or_smtp(plugin: type[NotifyBase]) -> bool:
    """The others act on this machine, or use native code that the fence cannot see, or leave the witness guessing."""
    return issubclass(plugin, NotifyEmail) or any(
        hasattr(sys.modules[each.__module__], "requests") for each in plugin.__mro__
    )


def _names_a_file(plugin: type[NotifyBase], options: dict[str, Any]) -> bool:
    # For some services, a template is only the name of one that is kept at their end.
    template_is_a_file = "Path" in str(plugin.template_args.get("template", {}).get("name"))
    return any(map(options.get, _FILE_OPTIONS)) or (template_is_a_file and bool(options.get("template")))
