"""Whether a request is from a browser that was invited, and where it comes from."""

import hmac
import re
import secrets
import socket
import string
from contextlib import suppress
from ipaddress import ip_address, ip_network

from aiohttp import web
from yarl import URL

from brick_tui.server.access import Access, is_loopback
from brick_tui.server.links import Links
from brick_tui.server.visit.admission import origin

COOKIE = "brick_tui"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
_COOKIE_VALUE = re.compile(r"([0-9a-f]{32})\.([0-9a-f]{64})")
_SIGNS_OF_A_PROXY = ("X-Forwarded-For", "Forwarded", "X-Real-IP")


class Guards:
    def __init__(self, access: Access, links: Links) -> None:
        self._access = access
        self._links = links
        self._public = URL(access.public_url)
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", access.host.lower(), self._public.host}
        self._proxies = [ip_network(proxy) for proxy in access.proxies]

    def own_origin(self, request: web.BaseRequest) -> URL | None:
        """The page's address, or None under a name that a stranger may have pointed here."""
        with suppress(ValueError):
            asked = URL.build(scheme="http", authority=request.headers.get("Host", ""))
            if asked.host and (asked.host in self._names or _is_address(asked.host)):
                return asked.origin()
        return None

    def is_from_own_page(self, request: web.BaseRequest) -> bool:
        own = [self.own_origin(request), self._public.origin() if self._public else None]
        return request.headers.get("Origin") in [str(page) for page in own if page]

    def token_of(self, request: web.BaseRequest) -> str:
        """Who this browser is, if its cookie came from the present link."""
        token, seal = _read_cookie(request)
        is_sealed = hmac.compare_digest(seal, self._seal(token))
        return token if is_sealed or not self._access.browsers_need_link else ""

    def admit(self, request: web.BaseRequest) -> str:
        """As `token_of`, but the link lets it in too, as whoever it was under an older one."""
        # A chat program may take the end of a sentence for part of the link.
        key = request.query.get("key", "").rstrip(string.punctuation + string.whitespace)
        if self._links.is_secret(key) or not self._access.browsers_need_link:
            return _read_cookie(request)[0] or secrets.token_hex(16)
        return self.token_of(request)

    def remember(self, request: web.BaseRequest, response: web.StreamResponse, token: str) -> None:
        response.set_cookie(
            COOKIE,
            f"{token}.{self._seal(token)}",
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",  # with Strict, a link that is opened from a chat would not work
            secure=self._public.scheme == "https" and self._is_passed_on(request),
        )

    def _seal(self, token: str) -> str:
        return hmac.new(self._links.secret.encode(), token.encode(), "sha256").hexdigest()

    def address_of(self, request: web.BaseRequest) -> str:
        """What the limits for one address count it under."""
        address = request.remote or ""
        said = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
        while said and self.is_proxy(address) and _is_address(nearer := said.pop().strip()):
            address = nearer
        if is_loopback(address) and self._is_passed_on(request):
            return f"a proxy at {address}"  # which must not have loopback's freedom from limits
        return origin(address)

    def is_proxy(self, address: str) -> bool:
        return any(ip_address(address) in proxy for proxy in self._proxies)

    def _is_passed_on(self, request: web.BaseRequest) -> bool:
        asked = self.own_origin(request)
        by_public_name = asked is not None and asked.host == self._public.host
        return by_public_name or any(sign in request.headers for sign in _SIGNS_OF_A_PROXY)


def _read_cookie(request: web.BaseRequest) -> tuple[str, str]:
    found = _COOKIE_VALUE.fullmatch(request.cookies.get(COOKIE, ""))
    return (found[1], found[2]) if found else ("", "")


def _is_address(host: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(host))
    return False
