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
"""A token that nobody chose changes at each start. Those who were here this recently stay admitted all the same."""
_UNCHOSEN = b"unchosen "


def is_local(request: httputil.HTTPServerRequest, port: int) -> bool:
    """Did a browser on this computer send this straight to our loopback port, by a name that no stranger owns?"""
    if any(name.lower().startswith(_PROXY_HEADERS) for name in request.headers):
        return False
    if request.version == "HTTP/1.0":  # no browser's, but nginx's unless it is told otherwise
        return False
    try:
        asked = urlsplit(f"//{request.host}")
        return is_loopback(asked.hostname or "") and (asked.port or 80) == port
    except ValueError:
        return False


class Admission(IdentityProvider):
    """Swaps a link's token for a signed cookie, which each request renews."""

    def get_user(self, handler: web.RequestHandler) -> User | None:
        site: Site = handler.settings["site"]
        in_class = site.token is None or self._holds(handler, site.token)
        if self._holds(handler, site.teacher_token):
            return TEACHER
        if in_class or (site.trusts_local and is_local(handler.request, handler.settings["port"])):
            return LEARNER
        return None

    def _holds(self, handler: web.RequestHandler, token: Token) -> bool:
        name = f"tutor-{token.parameter}-{handler.settings['port']}"  # A browser sends a host's cookies to every port.
        stamp = hashlib.sha256(token.text.encode()).hexdigest().encode()
        if not token.chosen:
            stamp = _UNCHOSEN + stamp
        given = handler.get_query_argument(token.parameter, "")
        in_link = hmac.compare_digest(given.encode(), token.text.encode())
        in_cookie = handler.get_signed_cookie(name, max_age_days=_COOKIE_DAYS) == stamp
        recent = handler.get_signed_cookie(name, max_age_days=_RESTART_DAYS) or b""
        before_restart = recent.startswith(_UNCHOSEN) and not token.chosen
        if not (in_link or in_cookie or before_restart):
            return False
        site: Site = handler.settings["site"]
        handler.set_signed_cookie(
            name,
            stamp,
            expires_days=None if token is site.teacher_token else _COOKIE_DAYS,  # The classroom's computer is shared.
            path=site.prefix,
            httponly=True,
            samesite="Lax",
            secure=handler.request.protocol == "https",
        )
        return True
