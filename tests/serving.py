"""A real `emptychair serve`, on loopback."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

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


def all_routes():
    """Each method and path, with the names of its query's parameters."""
    # Imported here, since every test loads this file and few need the server's libraries.
    from emptychair.matches.store import Store
    from emptychair.table.server import create_app

    with tempfile.TemporaryDirectory() as home, closing(Store(Path(home))) as store:
        paths = create_app(store).openapi()["paths"]
    return {
        f"{method.upper()} {path}": [each["name"] for each in route.get("parameters", ()) if each["in"] == "query"]
        for path, methods in paths.items()
        for method, route in methods.items()
    }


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
