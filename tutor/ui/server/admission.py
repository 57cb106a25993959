"""Who a visitor is: the teacher, a learner, or nobody that we admit."""

import hashlib
import hmac
from urllib.parse import urlsplit

from jupyter_server.auth.identity import IdentityProvider, User
from tornado import httputil, web

from tutor.ui.server.site import Site, Token, is_loopback

TEACHER = User("teacher")
LEARNER = User("learner")

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_COOKIE_DAYS = 30
_RESTART_DAYS = 1 / 24
_UNCHOSEN = b"unchosen "


def is_local(request: httputil.HTTPServerRequest, port: int) -> bool:
    """Did someone at this computer send this straight to our loopback port, by a name that no stranger owns?"""
    headers = request.headers
    if any(name.lower().startswith(_PROXY_HEADERS) for name in headers):
        return False
    if request.version == "HTTP/1.0":  # no browser's, but nginx's unless it is told otherwise
        return False
    if headers.get("Sec-Fetch-Site") == "cross-site" and headers.get("Sec-Fetch-Dest") != "document":
        return False  # Another site's page may link to ours, but not fetch them.
    try:
        asked = urlsplit(f"//{request.host}")
        return is_loopback(asked.hostname or "") and (asked.port or 80) == port
    except ValueError:
        return False


class Admission(IdentityProvider):
    """Swaps a link's token for a signed cookie, which each request renews."""

    def get_user(self, handler: web.RequestHandler) -> User | None:
        site: Site = handler.settings["site"]
        teacher = _Pass(handler, site.teacher_token)
        is_teacher = teacher.is_shown()
        if is_teacher:
            teacher.renew(days=None)  # It ends when the browser closes, since a classroom's computer is shared.
        admitted = site.token is None or (site.trusts_local and is_local(handler.request, handler.settings["port"]))
        if site.token:
            learner = _Pass(handler, site.token)
            if is_teacher or learner.is_shown() or learner.was_shown_before_a_restart():
                learner.renew(days=_COOKIE_DAYS)
                admitted = True
        if is_teacher:
            return TEACHER
        return LEARNER if admitted else None


class _Pass:
    """One token, as a request may show it: in its link, or by the cookie that stands for it."""

    def __init__(self, handler: web.RequestHandler, token: Token) -> None:
        self._handler, self._token = handler, token
        self._name = f"tutor-{token.parameter}-{handler.settings['port']}"  # A host's cookies go to every port.
        digest = hashlib.sha256(token.text.encode()).hexdigest().encode()
        self._stamp = digest if token.chosen else _UNCHOSEN + digest

    def is_shown(self) -> bool:
        given = self._handler.get_query_argument(self._token.parameter, "")
        if hmac.compare_digest(given.encode(), self._token.text.encode()):
            return True
        return self._handler.get_signed_cookie(self._name, max_age_days=_COOKIE_DAYS) == self._stamp

    def was_shown_before_a_restart(self) -> bool:
        """A token that nobody chose changes at each start, which must not shut out a class in mid-lesson."""
        recent = self._handler.get_signed_cookie(self._name, max_age_days=_RESTART_DAYS) or b""
        return recent.startswith(_UNCHOSEN) and not self._token.chosen

    def renew(self, days: int | None) -> None:
        self._handler.set_signed_cookie(
            self._name,
            self._stamp,
            expires_days=days,
            path=self._handler.settings["site"].prefix,
            httponly=True,
            samesite="Lax",
            secure=self._handler.request.protocol == "https",
        )
