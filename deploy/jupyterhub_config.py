"""A JupyterHub that gives each learner the published course. See docs/teachers/publishing.md."""

import os
import sys

c = get_config()  # noqa: F821 (JupyterHub supplies it)

# Learners sign in with any name and the class's password. For real accounts, name another authenticator here.
password = os.environ.get("TUTOR_CLASS_PASSWORD", "")
if len(password) < 8:
    sys.exit("Put a class password of at least 8 characters in TUTOR_CLASS_PASSWORD.")
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = password
c.Authenticator.allow_all = True
c.Authenticator.username_pattern = r"^[a-z0-9][a-z0-9._@-]{0,39}$"  # the name becomes part of an address

# Each learner gets `tutor serve`, behind the hub's sign-in. They can run no code, so they need no system account.
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = os.path.abspath("homes/{username}")  # noqa: PTH100
c.Spawner.cmd = [
    *("jupyter-standaloneproxy", "--absolute-url", "--timeout=60", "--"),
    *("tutor", "serve", "--no-browser", "--port={port}", "--prefix={base_url}", "--max-kernels=4"),
]
c.Spawner.http_timeout = 120
c.JupyterHub.active_server_limit = 60
c.JupyterHub.ip = "127.0.0.1"  # put an HTTPS proxy in front
