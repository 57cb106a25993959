"""A JupyterHub that gives each learner the published course. See docs/teachers/publishing.md."""

import os
import secrets
import sys
from pathlib import Path
from urllib.parse import quote

c = get_config()  # noqa: F821 (JupyterHub supplies it)

# Learners sign in with any name and the class's password. For real accounts, name another authenticator here.
password = os.environ.get("TUTOR_CLASS_PASSWORD", "")
if len(password) < 8:
    sys.exit("Put a class password of at least 8 characters in TUTOR_CLASS_PASSWORD.")
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = password
c.Authenticator.allow_all = True
c.Authenticator.username_pattern = r"^[a-z0-9][a-z0-9._@-]{0,39}$"  # the name becomes part of an address
c.JupyterHub.template_paths = [str(Path(__file__).resolve().parent / "templates")]

# Anyone can sign in under any name, so it is a link, and not a name, that makes the teacher.
teacher_token = os.environ.get("TUTOR_TEACHER_TOKEN", "").strip() or secrets.token_hex(16)
if teacher_token == password:
    sys.exit("TUTOR_TEACHER_TOKEN must differ from the class's password.")
c.Spawner.environment = {"TUTOR_TEACHER_TOKEN": teacher_token}
print(f"The teacher's link is the hub's address, then /hub/user-redirect/?teacher={quote(teacher_token, safe='')}")
sys.stdout.flush()

# Each learner gets `tutor serve`, behind the hub's sign-in. They can run no code, so they need no system account.
# The hub sees an open page's traffic. The launcher's own reports are off, since it sends them even when nobody is there.
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = os.path.abspath("homes/{username}")  # noqa: PTH100
c.Spawner.cmd = [
    *("jupyter-standaloneproxy", "--absolute-url", "--timeout=60", "--activity-interval=0", "--"),
    *("tutor", "serve", "--no-browser", "--port={port}", "--prefix={base_url}", "--max-kernels=4"),
]
c.Spawner.http_timeout = 120
c.JupyterHub.active_server_limit = 60
c.JupyterHub.ip = "127.0.0.1"  # put an HTTPS proxy in front

# A learner with no page open for this long gives up their seat, and gets another on coming back.
idle_seconds = int(os.environ.get("TUTOR_IDLE_SECONDS", "600"))
look_every = max(1, idle_seconds // 10)
c.JupyterHub.last_activity_interval = look_every
c.JupyterHub.activity_resolution = look_every
c.JupyterHub.implicit_spawn_seconds = 1
culler = [sys.executable, "-m", "jupyterhub_idle_culler", f"--timeout={idle_seconds}", f"--cull-every={look_every}"]
c.JupyterHub.services = [{"name": "idle-culler", "command": culler}]
c.JupyterHub.load_roles = [
    {
        "name": "idle-culler",
        "services": ["idle-culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
