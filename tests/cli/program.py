"""Calling `hotfoot` as a shell would, in this process or in one of its own."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from hotfoot.cli import main
from hotfoot.storage import saves

WATCH_HOUSE = """\
new steps "Out of the watch house" lead=3 escape=6 scene=none seed=1
add quarry Ash pc speed=25 athletics=-1
add quarry Bo pc athletics=+1 con_save=+2
add hunter Guard x2
dash Ash,Bo roll=6/12,13/16 save=14,8     # both gain a step; Bo is exhausted
run "Guard 1" roll=17
auto
"""


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def trace(self):
        return [json.loads(line) for line in self.out.split("\n")[:-1]]


def hotfoot(*words, stdin=""):
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode() if isinstance(stdin, str) else stdin))
    out, err = io.StringIO(), io.StringIO()
    with patch("sys.stdin", typed), redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def run(script, *options):
    """Commands go one to a line, or with " ; " between them."""
    return hotfoot("run", "-", *options, stdin=script.replace(" ; ", "\n"))


def save(script=WATCH_HOUSE, name="chase"):
    """Play a script into the folder of saved chases."""
    path = saves.folder() / f"{name}.jsonl"
    result = run(script, "--save", path)
    assert result.status == 0, result.err
    return path


def spawn(*words, python=(), **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    call = [sys.executable, *python, "-m", "hotfoot", *map(str, words)]
    return subprocess.Popen(call, encoding="utf-8", **pipes | options)


def snapshot(folder):
    """Every file under a folder, with its content and the time that it was written."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}
