"""The command line in a process of its own, forked from one that has already imported it.

Importing takes far longer than most commands do. Over stdio, and in .ci/installs, it starts from nothing.
"""

import multiprocessing
import os
import sys

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.preloaded"])


def start(arguments, env, folder, stdin, stdout, stderr, first=None):
    """The three streams are paths. `first` is called in the new process, before the command."""
    given = ([*map(str, arguments)], dict(env), folder, stdin, stdout, stderr, first)
    process = _context.Process(target=_command, args=given)
    process.start()
    return process


def _command(arguments, env, folder, stdin, stdout, stderr, first):
    from hearthkeep.cli import main

    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    writing = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    for number, (path, flags) in enumerate([(stdin, os.O_RDONLY), (stdout, writing), (stderr, writing)]):
        os.dup2(os.open(path, flags), number)
    sys.argv, sys.stdin = ["hearthkeep", *arguments], os.fdopen(0, encoding="utf-8")
    if first:
        first()
    main()
