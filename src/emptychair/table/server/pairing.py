"""Who is let in under `serve --phone`: programs by the token, and browsers by a secret that a code gets them."""

import hmac
import re
import secrets
import threading
import time
from collections.abc import Callable
from pathlib import Path

from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.files import writing
from emptychair.matches.privacy import make_private

CODE_SECONDS = 600
_RANDOM_BYTES = 16
_TOKEN = re.compile(r"[A-Za-z0-9_-]{22,}")


def _same(one: str, other: str) -> bool:
    return secrets.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))


def _secret(token: str, device: str) -> str:
    """A device's secret is signed with the token, so no list of devices is kept and a new token ends them all."""
    return f"{device}.{hmac.new(token.encode(), device.encode(errors='replace'), 'sha256').hexdigest()}"


class Pairing:
    """The token is read from its file each time, so that a reset binds every server of the same home."""

    def __init__(self, home: Path, clock: Callable[[], float] = time.time) -> None:
        self._path = home / "phone-token"
        self._clock = clock
        self._lock = threading.RLock()
        # For each unused code, when it ends and the token under which it was made.
        self._codes: dict[str, tuple[float, str]] = {}
        self._on_screen = ""
        self.tried: Callable[[str, bool], None] = lambda code, paired: None
        """Is told of each code that a device offers, and whether it paired."""

    def token(self) -> str:
        try:
            kept = self._path.read_text(encoding="ascii", errors="replace").strip()
        except FileNotFoundError:
            kept = ""
        except OSError as error:
            raise StorageError(f"{self._path} cannot be read: {error.strerror}.") from None
        return kept if _TOKEN.fullmatch(kept) else self.reset()

    def reset(self) -> str:
        """Makes a new token. Every earlier token, code and device's secret stops working."""
        token = secrets.token_urlsafe(_RANDOM_BYTES)
        try:
            make_private(self._path.parent)
            with writing(self._path) as file:
                Path(file.name).chmod(0o600)
                file.write(token)
        except OSError as error:
            raise StorageError(f"{self._path.parent} cannot be made: {error.strerror}.") from None
        except InputError as error:
            raise StorageError(str(error)) from None
        return token

    def is_token(self, offered: str) -> bool:
        return _same(self.token(), offered)

    def admits(self, offered: str) -> bool:
        """Whether it is the token or a device's secret."""
        token = self.token()
        return _same(token, offered) or _same(_secret(token, offered.partition(".")[0]), offered)

    def new_secret(self) -> str:
        return _secret(self.token(), secrets.token_urlsafe(_RANDOM_BYTES))

    def new_code(self) -> str:
        code, now = secrets.token_urlsafe(_RANDOM_BYTES), self._clock()
        with self._lock:
            self._codes = {kept: terms for kept, terms in self._codes.items() if terms[0] > now}
            self._codes[code] = now + CODE_SECONDS, self.token()
        return code

    def _seconds_left(self, code: str) -> float:
        end, token = self._codes.get(code, (0, ""))
        return end - self._clock() if token == self.token() else 0

    def code_on_screen(self) -> str:
        """The same code until it is used or half its time is gone, so that a screen holds still to be scanned."""
        with self._lock:
            if self._seconds_left(self._on_screen) < CODE_SECONDS / 2:
                self._on_screen = self.new_code()
            return self._on_screen

    def redeem(self, code: str) -> str | None:
        """A new device's secret, for a code that is unused and in time."""
        with self._lock:
            secret = self.new_secret() if self._seconds_left(code) > 0 else None
            self._codes.pop(code, None)
        self.tried(code, secret is not None)
        return secret
