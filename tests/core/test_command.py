import html
import subprocess

from flask import render_template_string

from tests.support.server import ROOT, environment
from trainer.core.settings import Settings


def shown(app, **request):
    with app.test_request_context(**request):
        return html.unescape(render_template_string("{{ command('reset-password Ada') }}"))


def test_the_command_shown_works_as_typed_and_only_the_server_sees_paths(
    make_app, tmp_path, monkeypatch
):
    app = make_app(Settings(tmp_path / "Zoë's data"))
    here = {"REMOTE_ADDR": "127.0.0.1"}
    typed = shown(app, environ_base=here)
    result = subprocess.run(typed, shell=True, cwd=ROOT, env=environment(), capture_output=True)
    assert b"Nobody signs in as" in result.stderr

    proxied = shown(app, environ_base=here, base_url="https://hex.example.org")
    elsewhere = {"REMOTE_ADDR": "203.0.113.7"}
    assert proxied == shown(app, environ_base=elsewhere) == "hexspoke reset-password Ada"
    monkeypatch.setenv("HEXSPOKE_COMMAND", "docker compose exec app hexspoke")
    assert shown(app, environ_base=elsewhere).startswith("docker compose exec app hexspoke reset")
