"""A real `emptychair serve`, on loopback."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import httpx


@dataclass
class Running:
    process: subprocess.Popen
    url: str
    client: httpx.Client

    def post(self, path, **body):
        response = self.client.post(f"/api/{path}", json=body)
        assert response.is_success, response.text
        return response.json()

    def table(self, id):
        return self.client.get(f"/api/matches/{id}").json()


@contextmanager
def serving(home, port=0, command=(sys.executable, "-m", "emptychair")):
    arguments = [*command, "serve", "--no-browser", "--port", str(port)]
    environment = os.environ | {"EMPTYCHAIR_HOME": str(home)}
    with subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield Running(process, url, client)
        finally:
            process.kill()
