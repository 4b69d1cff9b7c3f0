"""One `sala sim` process, which holds any number of games."""

import json
import os
import shlex
import subprocess
from pathlib import Path

BESIDE = Path(__file__).resolve().parents[2] / "bin" / "sala.js"


class SalaError(Exception):
    """The simulator has refused a request, or has stopped."""


class Simulator:
    def __init__(self) -> None:
        """It runs SALA_COMMAND, or the Sala that this package lies in, or else `sala`."""
        command = shlex.split(os.environ.get("SALA_COMMAND", "")) or (["node", str(BESIDE)] if BESIDE.exists() else ["sala"])
        try:
            self._process = subprocess.Popen([*command, "sim"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except FileNotFoundError as error:
            advice = "Install this package from Sala's folder with `pip install -e python`, or set SALA_COMMAND"
            raise SalaError(f"{command[0]} is not on the PATH. {advice}") from error

    def call(self, requests: list[dict]) -> list[dict]:
        """Sends all of them as one line, and gives an answer for each."""
        self._process.stdin.write(json.dumps(requests).encode() + b"\n")
        self._process.stdin.flush()
        line = self._process.stdout.readline()
        if not line:
            raise SalaError("sala sim has stopped")
        answers = json.loads(line)
        for answer in answers:
            if answer["type"] == "error":
                raise SalaError(answer["message"])
        return answers

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.communicate()
