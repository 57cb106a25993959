"""`tutor serve`"""

from pathlib import Path
from typing import Annotated

import typer

from tutor.ui.server import skip_slow_imports
from tutor.ui.server.site import HOST, MAX_KERNELS, PORT, Site, plan_site


def serve(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="A folder of notebooks. Default: the course.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = PORT,
    browser: Annotated[bool, typer.Option(help="Open the teacher's link in a browser.")] = True,
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 is every network.")] = HOST,
    token: Annotated[
        bool | None,
        typer.Option("--token/--no-token", help="Ask for the link's token. Default: of all but this computer."),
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

    def ready(port: int) -> None:
        print(announcement(site, port), flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[site.teacher_link(port)], daemon=True).start()

    publish(site, port, ready)


def announcement(site: Site, port: int) -> str:
    if site.hub:
        return f"The course is open, behind the hub's sign-in, at {site.link(port)}"
    if site.trusts_local:
        lead = "The course is open, on this computer only, at:"
    elif site.token:
        lead = "Hand out this link. Only those who have it can get in:"
    else:
        lead = "There is no token, so anyone who can reach this computer can get in:"
    paragraphs = [
        lead,
        f"    {site.link(port)}",
        "The teacher's link also opens answer keys and results. Keep it to yourself:",
        f"    {site.teacher_link(port)}",
    ]
    if site.token and site.trusts_local:
        paragraphs.append(f"Whoever comes through a proxy must add {site.token.query} to the address.")
    paragraphs.append(f"Up to {site.max_kernels} pages can be open at once. Press Ctrl+C to stop.")
    return "\n\n".join(paragraphs)
