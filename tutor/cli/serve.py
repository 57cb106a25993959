"""`tutor serve`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from tutor.ui.server import skip_slow_imports
from tutor.ui.server.site import HOST, LINK_VARIABLE, MAX_KERNELS, PORT, Site, is_loopback, plan_site


def serve(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="A folder of notebooks. Default: the course.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = PORT,
    browser: Annotated[bool, typer.Option(help="Open a browser.")] = True,
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 is every network.")] = HOST,
    token: Annotated[
        bool | None,
        typer.Option("--token/--no-token", help="Admit only those with the link. Default: on beyond this computer."),
    ] = None,
    prefix: Annotated[str, typer.Option(help="The path under which a proxy publishes the pages.")] = "/",
    max_kernels: Annotated[int, typer.Option(min=1, help="How many pages may be open at once.")] = MAX_KERNELS,
) -> None:
    """Publish the course, or the notebooks in DIR, as web pages."""
    from tutor.ui.server.whole_course import course_folder

    site = plan_site((folder or course_folder()).expanduser(), host, token, prefix, max_kernels)
    skip_slow_imports()

    import threading
    import webbrowser

    from tutor.ui.server.app import publish

    def ready(link: str) -> None:
        os.environ[LINK_VARIABLE] = link
        os.environ["TUTOR_FOLDER"] = str(site.folder)
        print(announcement(site, link), flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    publish(site, port, ready)


def announcement(site: Site, link: str) -> str:
    if site.token:
        lead = "Hand out this link. Only those who have it can get in:"
    elif is_loopback(site.host):
        lead = "The course is open, on this computer only, at:"
    else:
        lead = "There is no token, so anyone who can reach this computer can get in:"
    return f"{lead}\n\n    {link}\n\nUp to {site.max_kernels} pages can be open at once. Press Ctrl+C to stop."
