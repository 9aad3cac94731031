"""The files in deploy/, as far as they can be tried with no container engine and no systemd."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
import venv
from contextlib import contextmanager

import pytest
import requests
import yaml

from tests.operations.test_proxy import free_port
from tests.support.client import Client
from tests.support.server import ROOT, environment

DEPLOY = ROOT / "deploy"
STEPS = re.findall(r"^([A-Z]+) (.*)", (DEPLOY / "Containerfile").read_text(), re.MULTILINE)


def needs(program):
    missing = not (shutil.which(program) or os.environ.get("CI"))
    return pytest.mark.skipif(missing, reason=f"Needs {program}")


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """The Containerfile's copying and installing, into a clean environment."""
    image = tmp_path_factory.mktemp("image")
    venv.create(image, with_pip=True)
    (source := image / "source").mkdir()
    for instruction, rest in STEPS:
        if instruction == "COPY":
            *names, target = rest.split()
            subprocess.run(["cp", "-r", *names, source / target], cwd=ROOT, check=True)
        elif instruction == "RUN" and rest.startswith("pip "):
            subprocess.run(f"{image}/bin/{rest}", shell=True, cwd=source, check=True)
    shutil.rmtree(source)
    return image


@contextmanager
def serving(command, port, **options):
    """Stops it as an engine or systemd would."""
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    try:
        client = Client(f"http://127.0.0.1:{port}")
        for _ in range(900):
            try:
                client.get("/healthz")
                break
            except requests.ConnectionError:
                assert process.poll() is None, process.stdout.read()
                time.sleep(0.1)
        assert client.answer(client.post("/api/v1/drills", kind="value"))["correct"]
        yield
    finally:
        process.terminate()
        log = process.communicate(timeout=60)[0].decode()
    assert process.returncode == 0 and "Started" in log and "Stopped" in log, log
    assert "/invitations/" not in log


def test_the_containers_command_serves_and_its_health_check_tells(image, settings, tmp_path):
    port, step = free_port(), dict(STEPS)

    def local(text):
        return text.replace("8016", str(port)).replace("0.0.0.0", "127.0.0.1")

    name, value = step["ENV"].split("=")
    variables = {name: f"{tmp_path}{value}", "DATABASE_URL": settings.database_url or ""}
    inside = {"cwd": tmp_path, "env": environment(PATH=f"{image}/bin", PYTHONPATH="", **variables)}
    check = json.loads(local(step["HEALTHCHECK"].partition("CMD")[2]))
    with serving(json.loads(local(step["CMD"])), port, **inside):
        assert subprocess.run(check, **inside).returncode == 0
    assert subprocess.run(check, **inside).returncode == 1
    assert (tmp_path / "data" / "hexspoke" / "hexspoke.log").exists()


@needs("systemd-analyze")
def test_the_unit_is_valid_and_its_command_serves(image, tmp_path):
    unit = (DEPLOY / "hexspoke.service").read_text().replace("/opt/hexspoke", str(image))
    (tmp_path / "hexspoke.service").write_text(unit)
    verify = ["systemd-analyze", "verify", tmp_path / "hexspoke.service"]
    verdict = subprocess.run(verify, capture_output=True, text=True, check=True)
    assert "hexspoke.service" not in verdict.stderr

    start = re.search("^ExecStart=(.*)", unit, re.MULTILINE)[1].replace("/var/lib", str(tmp_path))
    port = free_port()
    with serving([*shlex.split(start), "--port", str(port)], port, env=environment(PYTHONPATH="")):
        pass


def test_the_services_command_has_the_services_data_and_variables(tmp_path):
    unit = (DEPLOY / "hexspoke.service").read_text()
    url = "postgresql://hexspoke:a$b*@localhost/hexspoke?sslmode=require&connect_timeout=9"
    (tmp_path / "hexspoke.env").write_text(f"# Ours\nDATABASE_URL={url}\nPGPASSWORD='x y'")
    show = "from trainer.core.settings import *; s = Settings.from_environment()\n"
    show += "print(s.data, s.database_url, *map(os.getenv, ['PGPASSWORD', 'HEXSPOKE_COMMAND']))"
    script = (DEPLOY / "hexspoke").read_text().replace("/etc/", f"{tmp_path}/")
    script = script.replace("runuser -u hexspoke -- /opt/hexspoke/bin/hexspoke", sys.executable)
    typed = ["sh", "-c", script, "hexspoke", "-c", show]
    shown = subprocess.check_output(typed, cwd=ROOT, env=environment(), text=True)
    data, command = re.search(r"--data (\S+)", unit)[1], re.search('COMMAND=(.*)"', unit)[1]
    assert shown == f"{data} {url} x y {command}\n"


@needs("docker-compose")
@pytest.mark.parametrize("files", ["compose.yaml", "compose.yaml:compose.postgres.yaml"])
def test_compose_accepts_its_files_and_exposes_only_the_proxy(files):
    env = environment(COMPOSE_FILE=files, DOMAIN="hex.example.org", POSTGRES_PASSWORD="p@ss/word")
    config = subprocess.check_output(["docker-compose", "config"], cwd=DEPLOY, env=env)
    services = yaml.safe_load(config)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert ("DATABASE_URL" in services["app"]["environment"]) == ("postgres" in files)
    build = services["app"]["build"]
    assert (DEPLOY / build["context"] / build["dockerfile"]).is_file()
