"""The real DSH web host, with a scripted model, a temporary home and a snapshot of the plugin.

    with Host(build_client=True) as host:               # returns once the sidecar is ready
        host.api.post("/intake", {"roleSlug": "data-ops"})
        host.document("profile")                        # profile.json as it is on disk
        host.tool("growth_context", scope="today")      # a ToolResult, from a real agent turn
        host.turn(call("growth_save_plan", **plan), say("Saved."))
        host.model.add(say("Hello."))                   # for a turn that the page will start
        host.reset()                                    # empty data again; or host.reset(folder_to_copy)

In tests, take the `host` fixture rather than paying for another boot. Outside pytest, run from the checkout's
root with the development environment's Python. Nothing here reaches beyond loopback.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from scripts.dsh import PLUGIN, QUIET_BOOT, READY_LINE, ROOT, host_env, mount

from .api import Api
from .scripted_model import Request, ScriptedModel, Step, ToolResult, call, say
from .snapshot import snapshot

T = TypeVar("T")

DSH = Path(sys.executable).with_name("dsh")
# Goes with a temporary HOME, so that a pip or uv mirror that this machine needs still applies.
MIRRORS = {"XDG_CONFIG_HOME": os.environ.get("XDG_CONFIG_HOME", str(Path.home() / ".config"))}
NO_WELCOME = {"id": "ui-settings-general", "config": {"welcomeNoticeVersion": "2026-09-28.1"}}


def eventually(condition: Callable[[], T], timeout: float = 60) -> T:
    """Polls until `condition` returns something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {timeout} s"
        time.sleep(0.05)
    return value


class Host:
    url: str
    """`http://127.0.0.1:<port>`, the same after a restart."""
    login_url: str
    """The address that the host printed. Opening it logs a browser in."""
    cookie: str

    def __init__(
        self,
        *,
        build_client: bool = False,
        data: Path | None = None,
        python: str | None = sys.executable,
        install: str | None = None,
        workspace: bool = True,
        env: dict[str, str] | None = None,
        patches: Iterable[dict[str, Any]] = (),
        until: str | None = "ready",
        boot: bool = True,
    ) -> None:
        """
        build_client: build web/ into the snapshot instead of using the committed client.js.
        data: a folder to copy in as the data directory.
        python: the plugin's setting. None makes the shim build an environment; a bad path makes it fail.
        install: a spec for `dsh plugin add`, instead of the snapshot.
        workspace: False gives a first visit's state, with the welcome notice and no workspace.
        env, patches: more variables (`TZ`, or an empty `DEEPSEEK_API_KEY`) and patch rows for the host.
        until: the sidecar state that starting waits for: "ready", "failed" or None.
        boot: False only prepares, for `headless` or for changing the snapshot before `start`.
        """
        self._build_client, self._data, self._python, self._install = build_client, data, python, install
        self._workspace, self._env, self._patches = workspace, env or {}, list(patches)
        self._until, self._boot = until, boot
        self._port = 0
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gw-host-")))
            self.model = stack.enter_context(ScriptedModel())
            stack.callback(self.stop)
            self._prepare()
            if self._boot:
                self.start()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _prepare(self) -> None:
        self.home, self.cwd = self.folder / "dsh", self.folder / "user"
        self.data_dir = self.home / "growth-workbench"
        self.cwd.mkdir()
        if self._data:
            self._copy_data(self._data)
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("DSH_", "DEEPSEEK_"))
        }
        self.env = (
            host_env(self.home, inherited | MIRRORS | {"HOME": str(self.cwd)}) | self.model.env | self._env
        )

        rows = [QUIET_BOOT, *json.loads(self.model.fetch_patch), *self._patches]
        if self._workspace:
            rows.append(NO_WELCOME)
        self._overlay = self.folder / "overlay.yml"
        self._overlay.write_text(json.dumps(rows))

        if self._install:
            path = f"{ROOT / 'node_modules' / '.bin'}{os.pathsep}{self.env['PATH']}"  # For pnpm.
            self._run("plugin", "--profile", "web", "add", self._install, env={"PATH": path})
        else:
            self.plugin_dir = snapshot(self.folder / "plugin", build_client=self._build_client)
            mount(DSH, self.env, "web", self.plugin_dir)
        if self._python:
            self.configure(config={"python": self._python})

    def configure(self, profile: str = "web", **row: Any) -> None:
        """Writes the plugin's row in the user's patch file (`config=`, `disabled=`). The host applies it live."""
        (self.home / "profiles" / profile / "cordis.patch.yml").write_text(
            json.dumps([{"id": PLUGIN, **row}])
        )

    # The host process

    def start(self) -> None:
        command = [DSH, "--profile", "web", "--patch", self._overlay, "--no-open", "--port", str(self._port)]
        with (self.folder / "host.log").open("wb") as log:
            self.process = process = subprocess.Popen(
                command, env=self.env, cwd=self.cwd, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        eventually(lambda: READY_LINE.search(self.log) or process.poll() is not None, 120)
        ready = READY_LINE.search(self.log)
        assert ready, self.log
        self.login_url = ready[1]
        address = urlsplit(self.login_url)
        self.url, self._port = f"http://{address.netloc}", address.port or 0
        self.cookie = Api(self.url).request("GET", f"/?{address.query}").headers["set-cookie"].split(";")[0]
        if self._workspace:
            # The host makes its default one only if a browser comes before the first conversation.
            self.rpc("workspace/create", request={"path": str(self.cwd)})
        if self._until:
            self.wait_until(self._until)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        if self.process:
            self.process.send_signal(how)
            self.process.wait(30)
            self.process = None

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    def restart(self) -> None:
        self.stop()
        self.start()

    @property
    def log(self) -> str:
        return (self.folder / "host.log").read_text(errors="replace")

    def _run(self, *arguments: object, env: dict[str, str] | None = None) -> str:
        done = subprocess.run(
            [DSH, *map(str, arguments)],
            env=self.env | (env or {}),
            cwd=self.cwd,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=180,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # The sidecar and its data

    @property
    def api(self) -> Api:
        """Logged in by cookie, as the page is."""
        return Api(f"{self.url}/gw/api", {"cookie": self.cookie})

    def wait_until(self, state: str, timeout: float = 180) -> dict[str, Any]:
        """Waits for the sidecar to finish starting, checks that it is in `state`, and returns /health."""

        def settled() -> dict[str, Any] | None:
            reply = self.api.request("GET", "/health")  # No route while the plugin is being reloaded.
            return reply.json if reply.status == 200 and reply.json["state"] != "starting" else None

        health = eventually(settled, timeout)
        assert health["state"] == state, health
        return health

    @property
    def sidecar_pid(self) -> int | None:
        assert self.process
        found = subprocess.run(
            ["pgrep", "-P", str(self.process.pid), "-f", "gw_sidecar"], capture_output=True
        )
        return int(found.stdout) if found.stdout else None

    def kill_sidecar(self) -> None:
        """Returns when the shim has replaced it with a ready one."""
        old = eventually(lambda: self.sidecar_pid)
        os.kill(old, signal.SIGKILL)
        eventually(lambda: self.sidecar_pid not in (None, old))
        self.wait_until("ready")

    def reset(self, data: Path | None = None) -> None:
        """Empties the data directory, copies `data` in, and forgets the model's script. Conversations stay."""
        os.kill(eventually(lambda: self.sidecar_pid), signal.SIGSTOP)
        try:
            shutil.rmtree(self.data_dir)
            if data:
                self._copy_data(data)
        finally:
            self.kill_sidecar()
        self.model.clear()

    def _copy_data(self, data: Path) -> None:
        shutil.copytree(data, self.data_dir, copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(self.data_dir):
            Path(folder).chmod(0o700)  # A sample's folders may be read-only.

    def document(self, name: str) -> Any:
        return json.loads((self.data_dir / f"{name}.json").read_bytes())

    # Conversations

    def rpc(self, method: str, **args: Any) -> Any:
        """Calls the host's own API, as in `rpc("session/cancel", request={"sessionId": session})`."""
        body = {
            "type": "client-request",
            "rpcId": uuid.uuid4().hex,
            "method": method,
            "payload": {"args": args},
        }
        result = Api(f"{self.url}/api", {"cookie": self.cookie}).post(f"/{method}", body)["result"]
        assert result["ok"], result
        return result.get("value")

    def new_session(self, **request: Any) -> str:
        return self.rpc("session/create", request={"cwd": str(self.cwd), **request})["sessionId"]

    def turn(self, *steps: Step, prompt: str = "hello", session: str | None = None) -> Request:
        """Runs one turn to its end, in a new conversation by default. Returns the model's last request."""
        session = session or self.new_session()
        self.model.add(*steps)
        content = [{"type": "text", "text": prompt}]
        request = {"requestId": uuid.uuid4().hex, "sessionId": session, "mode": "queue", "content": content}
        self.rpc("session/prompt", request=request)
        last = self.model.wait(120)
        eventually(lambda: not self.is_running(session))
        return last

    def is_running(self, session: str) -> bool:
        rows = self.rpc("session/list", _request={})["items"]
        return any(row["running"] for row in rows if row["sessionId"] == session)

    def tool(self, name: str, /, **arguments: Any) -> ToolResult:
        return self.turn(call(name, **arguments), say("Done.")).tool_results[-1]

    def headless(self, *steps: Step, prompt: str = "hello") -> str:
        """Runs `dsh headless` on the same home, and returns what it printed."""
        mount(DSH, self.env, "headless", self.plugin_dir)
        self.configure("headless", config={"python": self._python})
        self.model.add(*steps)
        return self._run("--profile", "headless", "--patch", self._overlay, prompt)
