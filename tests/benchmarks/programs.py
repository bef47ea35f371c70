"""What the benchmark runs: Hotfoot, from this checkout or another, and a bare Textual app."""

import compileall
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks import measures

BARE = ([sys.executable, Path(__file__).with_name("bare.py")], "Bare and ready")
CHASE_READY = "Complications and log"
EARLIER = "0.2.0"
"""The version that `--beside` names a checkout of."""


class Checkout:
    def __init__(self, root, launch="from hotfoot import cli; cli.launch()"):
        self.app = Path(root).resolve() / "app"
        self.command = [sys.executable, "-P", "-c", launch]
        self.env = {"PYTHONPATH": str(self.app)}

    def compile(self):
        """As installing does, and as the baselines have had done."""
        compileall.compile_dir(self.app, quiet=1)

    def opening(self, *words, ready=CHASE_READY):
        """What `measures.started` takes."""
        return [*self.command, *words], ready, self.env

    def open(self, *words, ready=CHASE_READY):
        return measures.started(*self.opening(*words, ready=ready))[0]

    def run_time(self, *words):
        return measures.run_time([*self.command, *words], self.env)

    def save(self, lines, path):
        """Each version writes its own format."""
        command = [*self.command, "run", "-", "--save", path]
        script, env = "\n".join(lines).encode(), os.environ | self.env
        subprocess.run(command, input=script, env=env, check=True, stdout=subprocess.DEVNULL)
        return path


ROOT = Path(__file__).parents[2]
HOTFOOT = Checkout(ROOT, "from hotfoot import cli, web; web.DEFAULT_PORT = 0; cli.launch()")
"""Its key that serves takes a free port."""


@contextmanager
def scratch():
    """A folder, with the user's folder in it. Being told to end unwinds all that is open."""
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda *_: sys.exit(1))
    HOTFOOT.compile()
    with tempfile.TemporaryDirectory() as name:
        use_home(Path(name) / "home")
        yield Path(name)


def use_home(folder):
    os.environ["HOTFOOT_HOME"] = str(folder)
